import { useEffect, useRef } from "preact/hooks";
import { floorOf, side } from "../../draw/arcade";
import { grouped } from "../../lib/format";
import { type Direction, directionOf, dispatch, useKeys, useLatest, useSwipe } from "../../lib/input";
import { href, navigate } from "../../lib/router";
import { useShared } from "../../lib/shared";
import { Canvas } from "../../ui/Canvas";
import { Figure, SelectField } from "../../ui/Fields";
import { IconButton } from "../../ui/Icon";
import { Problem } from "../../ui/Status";
import { Colours } from "./Colours";
import { Curtain } from "./Curtain";
import { look } from "./look";
import { outcomeWords } from "./protocol";
import type { Play, Table } from "./useTable";

interface Props {
  table: Table;
  play: Play;
  onReplay: (text: string) => void;
}

const modeWords = { player: "", bot: "The bot is playing. Its plan is dotted.", replay: "A replay." };

/** A control that kept the focus would take the arrows, or Space. */
const focusGame = () => document.getElementById("main")?.focus({ preventScroll: true });

const toggleMute = () => look.update((old) => ({ ...old, muted: !old.muted }));

function useControls(table: Table, { started, frame }: Play) {
  const over = frame !== undefined && frame.outcome !== "playing";
  const turn = (d: Direction) => table.send({ do: "turn", text: d.charAt(0).toUpperCase() });
  const pause = (paused: boolean) => table.send({ do: "pause", value: Number(paused) });
  const toggle = () => (over ? table.restart() : pause(!frame?.paused));
  const step = () => table.send({ do: "step" });
  useKeys((key, event) => {
    const d = started.mode === "player" ? directionOf(key) : undefined;
    if (d && !event.repeat) turn(d);
    if (d) focusGame();
    const actions = {
      " ": toggle,
      p: toggle,
      r: table.restart,
      m: toggleMute,
      arrowright: step,
      escape: () => navigate("/arcade"),
    };
    return d !== undefined || dispatch(key, { ...actions, enter: over ? table.restart : undefined });
  });
  const hide = useLatest(() => document.hidden && pause(true));
  useEffect(() => {
    const listen = () => hide.current();
    document.addEventListener("visibilitychange", listen);
    return () => document.removeEventListener("visibilitychange", listen);
  }, [hide]);
  return { turn, toggle, step, running: !over && !frame?.paused };
}

export function Cabinet({ table, play, onReplay }: Props) {
  const { started, frame, stage } = play;
  const { mode, seed, speeds } = started;
  const level = table.levels[started.level.number - 1] ?? started.level;
  const { colours, muted } = useShared(look);
  const { turn, toggle, step, running } = useControls(table, play);
  const screen = useRef<HTMLDivElement>(null);
  useSwipe(screen, turn);
  const sameGame = href("/arcade", {
    mode: mode === "bot" && mode,
    level: level.number || "",
    mix: !level.number && level.mix,
    seed,
  });
  return (
    <div class="bench cabinet">
      <div class="stack">
        <dl class="figures">
          <Figure label="Fruit">
            <span id="eaten">{frame?.eaten ?? 0}</span>
            {level.target > 0 && <small> / {level.target}</small>}
          </Figure>
          <Figure label="Points">{grouped(frame?.points ?? 0)}</Figure>
          <Figure label="Next is worth">{Math.floor(frame?.value ?? 0)}</Figure>
          <Figure label="Best">{level.number ? level[mode === "bot" ? "bot" : "player"][0] : "–"}</Figure>
        </dl>
        <div ref={screen} class={mode === "player" ? "screen steered" : "screen"}>
          <Canvas
            columns={side}
            rows={side}
            background={floorOf(colours)}
            label={`The board of ${level.name}`}
            animated
            paint={(pen, now) => stage.paint(pen, now, colours)}
          />
          <Curtain table={table} play={play} onReplay={onReplay} />
        </div>
        <div class="transport" onPointerUp={focusGame}>
          <IconButton icon={running ? "pause" : "play"} label={running ? "Pause" : "Play"} onClick={toggle} primary />
          {mode !== "player" && <IconButton icon="forward" label="One step" onClick={step} />}
          <IconButton icon="restart" label="Restart" onClick={table.restart} />
          <IconButton icon={muted ? "muted" : "sound"} label={muted ? "Unmute" : "Mute"} onClick={toggleMute} />
          {mode === "replay" && (
            <input
              type="range"
              aria-label="frame"
              min={0}
              max={started.frames}
              value={frame?.frame ?? 0}
              onChange={(event) => table.send({ do: "seek", value: event.currentTarget.valueAsNumber })}
              onPointerDown={() => table.send({ do: "pause", value: 1 })}
            />
          )}
        </div>
      </div>
      <div class="stack">
        <section class="card stack">
          <a href="/arcade">← All levels</a>
          <h1>
            {level.number > 0 && <span class="number">{level.number}</span>} {level.name}
          </h1>
          <p>
            {level.about} {modeWords[mode]} {mode === "replay" && frame && outcomeWords[frame.outcome]}
          </p>
          <SelectField
            label="Speed"
            value={frame?.speed ?? 100}
            options={speeds.map((speed) => [speed, `${speed / 100}×`] as const)}
            onChange={(value) => {
              table.send({ do: "speed", value });
              focusGame();
            }}
          />
          <p class="small">
            <a href={sameGame}>Seed {seed}</a>
          </p>
          <p class="small keys">
            {mode === "player" ? "Arrows, WASD or HJKL steer." : "→ makes one step."} Space pauses, R restarts, M mutes, Esc
            leaves.
          </p>
        </section>
        <Problem>{table.problem}</Problem>
        <Colours />
      </div>
    </div>
  );
}
