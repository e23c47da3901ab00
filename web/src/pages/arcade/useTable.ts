import { useCallback, useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Stage } from "../../draw/arcade";
import { useLatest } from "../../lib/input";
import { useJob, useRecovery } from "../../lib/useJob";
import type { Events, Frame, Level, Started, Wish } from "./protocol";
import { keepScores, scoresWithoutMoves } from "./scores";
import { sound } from "./sound";

export interface Play {
  started: Started;
  stage: Stage;
  frame?: Frame;
  over?: Events["over"];
}

export interface Table {
  levels: Level[];
  play?: Play;
  problem?: string;
  send(command: { do: string; text?: string; value?: number }): void;
  restart(): void;
}

const mostAudibleSpeed = 400;

function perform(frame: Frame, before: Frame | undefined, stage: Stage) {
  stage.show(frame, performance.now(), frame.step_ms);
  if (!before || frame.paused || frame.speed > mostAudibleSpeed) return;
  for (const event of frame.events.slice(-2)) {
    if (event.kind === "ate") stage.pop(event.cell, `+${event.points}`, performance.now());
    sound(event.kind);
  }
  if (before.outcome === "playing" && frame.outcome !== "playing") sound(frame.outcome === "won" ? "won" : "died");
}

/** Keeps the server playing the game that is wished for, and picks a player's game up again after a lost connection. */
export function useTable(wish: Wish | undefined): Table {
  const [levels, setLevels] = useState<Level[]>([]);
  const [play, setPlay] = useState<Play>();
  const [problem, setProblem] = useState<string>();
  // Messages can come faster than renders, so the handlers keep their own copy.
  const live = useRef<{ play?: Play; moves: string }>({ moves: "" });
  const change = useCallback((next: Play | undefined) => {
    live.current.play = next;
    setPlay(next);
  }, []);
  const job = useJob<Events>("arcade", {
    menu: setLevels,
    notice: setProblem,
    refused: setProblem,
    keep: keepScores,
    started: (started) => {
      live.current.moves = "";
      change({ started, stage: new Stage() });
    },
    frame: (frame) => {
      const now = live.current.play;
      if (!now) return;
      live.current.moves += frame.moves;
      perform(frame, now.frame, now.stage);
      change({ ...now, frame });
    },
    over: (over) => live.current.play && change({ ...live.current.play, over }),
  });
  const { start, send } = job;
  const latestWish = useLatest(wish);
  const ask = useCallback(
    (more?: object) => send(latestWish.current ? { do: "start", ...latestWish.current, ...more } : { do: "leave" }),
    [send, latestWish],
  );
  useEffect(() => start(scoresWithoutMoves()), [start]);
  const wishText = useMemo(() => JSON.stringify(wish), [wish]);
  useEffect(() => {
    change(undefined);
    setProblem(undefined);
    ask();
  }, [wishText, ask, change]);
  const reconnect = useCallback(() => {
    const { play: cut, moves } = live.current;
    start(scoresWithoutMoves());
    ask(cut?.started.mode === "player" && !cut.over ? { seed: cut.started.seed, resume: moves } : {});
  }, [start, ask]);
  useRecovery(job.status === "lost", reconnect);
  const command: Table["send"] = (message) => {
    if (message.do === "password") setProblem(undefined);
    send(message);
  };
  return { levels, play, problem: job.error ?? problem, send: command, restart: () => ask() };
}
