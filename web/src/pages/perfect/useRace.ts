import { useEffect, useRef, useState } from "preact/hooks";
import type { Lane } from "../../draw/perfect";
import { useAnimation } from "../../lib/input";
import { useLiveJob } from "../../lib/useJob";

export interface Race {
  moves: number;
  lanes: Lane[];
  /** For each lane, the moves that each apple took. */
  apples: number[][];
}

interface Events {
  lanes: Omit<Race, "apples">;
}

/** Where the race should get to: a move, or the leader's next apple. */
interface Goal {
  to: number;
  apple?: boolean;
}

export const isOver = (race?: Race) => race?.lanes.every((lane) => lane.outcome !== "playing") ?? false;

/**
 * Asks for moves one message at a time, so that the server never runs ahead of the screen. A race
 * that starts again, as after a lost connection, first catches up with its goal.
 */
export function useRace(request: object, firstGoal: number, perSecond: number) {
  const [race, setRace] = useState<Race>();
  const live = useRef<{ race?: Race; goal: Goal; asked: boolean }>({ goal: { to: firstGoal }, asked: true }).current;
  const pump = () => {
    if (live.asked || !live.race || isOver(live.race) || live.goal.to < live.race.moves + 1) return;
    live.asked = true;
    job.send({ ...live.goal, to: Math.floor(live.goal.to) });
  };
  const job = useLiveJob<Events>("race", request, {
    lanes: ({ moves, lanes }) => {
      const before = moves === 0 ? [] : (live.race?.apples ?? []);
      live.race = { moves, lanes, apples: lanes.map((lane, i) => (before[i] ?? []).concat(lane.apples)) };
      live.asked = false;
      if (live.goal.apple && lanes.some((lane) => lane.apples.length > 0)) live.goal = { to: moves };
      setRace(live.race);
      pump();
    },
  });
  const aim = (goal: Goal) => {
    live.goal = goal;
    pump();
  };
  const text = JSON.stringify(request);
  useEffect(
    () => () => {
      Object.assign(live, { race: undefined, goal: { to: 0 }, asked: true });
      setRace(undefined);
    },
    [text, live],
  );
  const moves = () => live.race?.moves ?? 0;
  // A server that can't keep up is owed no more than a moment's moves.
  useAnimation(perSecond > 0, (elapsed) =>
    aim({ to: Math.min(Math.max(live.goal.to, moves()) + (elapsed * perSecond) / 1000, moves() + 1 + perSecond / 8) }),
  );
  return {
    race,
    job,
    stop: () => aim({ to: moves() }),
    step: () => aim({ to: moves() + 1 }),
    nextApple: () => aim({ to: Number.MAX_SAFE_INTEGER, apple: true }),
    restart: () => {
      Object.assign(live, { race: undefined, goal: { to: 0 }, asked: true });
      job.again();
    },
  };
}
