import { download, grouped } from "../../lib/format";
import { href } from "../../lib/router";
import { outcomeWords } from "./protocol";
import type { Play, Table } from "./useTable";

interface Props {
  table: Table;
  play: Play;
  onReplay: (text: string) => void;
}

/** What lies over the board before a game, in a pause and after the end. */
export function Curtain({ table, play: { started, frame, over }, onReplay }: Props) {
  if (!frame || started.mode === "replay") return null;
  if (frame.outcome === "playing") {
    if (!frame.paused || started.mode === "bot") return null;
    return (
      <div class="curtain waiting" role="status">
        <h2>{frame.frame === 0 ? "Ready" : "Paused"}</h2>
        <p>Press an arrow key, or swipe.</p>
      </div>
    );
  }
  const next = started.level.number > 0 ? table.levels[started.level.number] : undefined;
  const game = JSON.stringify(over?.game);
  return (
    <div class="curtain" role="status">
      <h2>{outcomeWords[frame.outcome]}</h2>
      <p>
        {frame.eaten} fruit, {grouped(frame.points)} points. {over?.news}
      </p>
      <div class="row">
        <button type="button" class="primary" onClick={table.restart}>
          Again
        </button>
        {started.mode === "player" && next && !next.lock && (
          <a class="button" href={href("/arcade", { level: next.number })}>
            Next level
          </a>
        )}
        <button type="button" disabled={!over} onClick={() => onReplay(game)}>
          Replay
        </button>
        <button type="button" disabled={!over} onClick={() => download(`arcade-${started.seed}.json`, game)}>
          Save
        </button>
      </div>
    </div>
  );
}
