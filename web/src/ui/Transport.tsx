import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../lib/format";
import { dispatch, useAnimation, useKeys } from "../lib/input";
import { IconButton } from "./Icon";

interface Props {
  /** What one position is called, such as "turn". */
  unit: string;
  at: number;
  last: number;
  perSecond: number;
  onSeek: (at: number) => void;
  autoplay?: boolean;
}

/** Buttons, a scrubber and keys for stepping through positions 0 to last. */
export function Transport({ unit, at, last, perSecond, onSeek, autoplay = false }: Props) {
  const [wanted, setPlaying] = useState(autoplay);
  const playing = wanted && at < last;
  const owed = useRef(0);
  // Playing ends at the last position, and when something else has moved it.
  const expected = useRef(at);
  useLayoutEffect(() => {
    if (at >= last || at !== expected.current) setPlaying(false);
  }, [at, last]);
  const go = (to: number) => {
    expected.current = to;
    onSeek(to);
  };
  useAnimation(playing, (elapsed) => {
    owed.current += (elapsed * perSecond) / 1000;
    const steps = Math.floor(owed.current);
    owed.current -= steps;
    if (steps > 0) go(Math.min(at + steps, last));
  });
  const seek = (to: number) => {
    setPlaying(false);
    onSeek(clamp(to, 0, last));
  };
  const toggle = () => {
    go(at >= last ? 0 : at);
    owed.current = 0.8; // so that a slow player answers at once
    setPlaying(!playing);
  };
  const actions = { arrowleft: () => seek(at - 1), arrowright: () => seek(at + 1), home: () => seek(0), end: () => seek(last) };
  useKeys((key) => dispatch(key, { ...actions, " ": toggle }));
  return (
    <div class="transport">
      <IconButton icon="first" label={`First ${unit}`} onClick={actions.home} />
      <IconButton icon="back" label={`Previous ${unit}`} onClick={actions.arrowleft} />
      <IconButton icon={playing ? "pause" : "play"} label={playing ? "Pause" : "Play"} onClick={toggle} primary />
      <IconButton icon="forward" label={`Next ${unit}`} onClick={actions.arrowright} />
      <IconButton icon="last" label={`Last ${unit}`} onClick={actions.end} />
      <input
        type="range"
        aria-label={unit}
        min={0}
        max={last}
        value={at}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
    </div>
  );
}
