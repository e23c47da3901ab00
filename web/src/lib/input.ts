import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";

export type Direction = "up" | "down" | "left" | "right";

const directions: Direction[] = ["up", "down", "left", "right"];

const steeringKeys: Record<Direction, string[]> = {
  up: ["arrowup", "w", "k"],
  down: ["arrowdown", "s", "j"],
  left: ["arrowleft", "a", "h"],
  right: ["arrowright", "d", "l"],
};

export const directionOf = (key: string) => directions.find((d) => steeringKeys[d].includes(key));

/** Holds the newest value, for listeners that outlive a render. */
export function useLatest<T>(value: T): { current: T } {
  const ref = useRef(value);
  ref.current = value;
  return ref;
}

function belongsToControl(event: KeyboardEvent): boolean {
  const target = event.target as Element;
  if (target.closest("textarea, select, dialog, input:not([type=checkbox], [type=radio], [type=range])")) return true;
  if (event.key === " " || event.key === "Enter") return target.closest("a, button, summary, input:not([type=range])") !== null;
  return target.matches("input") && /^(Arrow|Home|End|Page)/.test(event.key);
}

/** Gives handle each key, in lower case, that no control wants. It returns whether it took the key. */
export function useKeys(handle: (key: string, event: KeyboardEvent) => boolean) {
  const latest = useLatest(handle);
  useEffect(() => {
    const listen = (event: KeyboardEvent) => {
      if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || belongsToControl(event)) return;
      if (latest.current(event.key.toLowerCase(), event)) event.preventDefault();
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  }, [latest]);
}

/** Runs the action of a key, and reports whether there was one. */
export function dispatch(key: string, actions: Record<string, (() => void) | undefined>): boolean {
  const action = Object.hasOwn(actions, key) ? actions[key] : undefined;
  action?.();
  return action !== undefined;
}

const swipeLength = 18;

/** Reports a swipe as soon as it is clear, and each change of its direction while the finger stays down. */
export function useSwipe(area: RefObject<HTMLElement | null>, swiped: (d: Direction) => void) {
  const latest = useLatest(swiped);
  useEffect(() => {
    const element = area.current;
    let from: { x: number; y: number; last?: Direction } | undefined;
    const down = (event: PointerEvent) => {
      from = { x: event.clientX, y: event.clientY };
    };
    const move = (event: PointerEvent) => {
      if (!from || event.buttons === 0) return;
      const [dx, dy] = [event.clientX - from.x, event.clientY - from.y];
      if (Math.hypot(dx, dy) < swipeLength) return;
      const across = dx > 0 ? "right" : "left";
      const along = dy > 0 ? "down" : "up";
      const d = Math.abs(dx) > Math.abs(dy) ? across : along;
      if (d !== from.last) latest.current(d);
      from = { x: event.clientX, y: event.clientY, last: d };
    };
    element?.addEventListener("pointerdown", down);
    element?.addEventListener("pointermove", move);
    return () => {
      element?.removeEventListener("pointerdown", down);
      element?.removeEventListener("pointermove", move);
    };
  }, [area, latest]);
}

/** Calls tick before each paint while active, with the milliseconds since the last. */
export function useAnimation(active: boolean, tick: (elapsed: number, now: number) => void) {
  const latest = useLatest(active ? tick : undefined); // the effect below ends a frame late
  useEffect(() => {
    if (!active) return;
    let last = performance.now();
    let request = requestAnimationFrame(function frame(now) {
      request = requestAnimationFrame(frame);
      latest.current?.(Math.min(Math.max(now - last, 0), 100), now);
      last = now;
    });
    return () => cancelAnimationFrame(request);
  }, [active, latest]);
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
