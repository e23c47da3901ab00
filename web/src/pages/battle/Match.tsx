import { useRef, useState } from "preact/hooks";
import { BattleBoard, emptyBoard, type Position, type Snake } from "../../draw/BattleBoard";
import { useInfo } from "../../lib/info";
import { useAnimation } from "../../lib/input";
import { setQuery, useLocation } from "../../lib/router";
import { useJob, useLiveJob } from "../../lib/useJob";
import { Status } from "../../ui/Status";
import { MatchForm, matchOf } from "./MatchForm";
import { SavedRuns } from "./SavedRuns";
import { Snakes } from "./Snakes";
import { Standings, type Table } from "./Standings";
import { Tabs } from "./Tabs";

interface Turn {
  game: number;
  position: Position;
  last: boolean;
}

const turnMs = 70;
const restMs = 1200;

/** Shows turns at a pace that the eye can follow, though they may come much faster. */
function useFeed(askForNext: () => void) {
  const [shown, setShown] = useState<Turn & { all: Snake[] }>();
  const [active, setActive] = useState(false);
  const feed = useRef({ waiting: [] as Turn[], wait: 0, all: [] as Snake[] }).current;
  useAnimation(active, (elapsed) => {
    feed.wait -= elapsed;
    if (feed.wait > 0) return;
    const turn = feed.waiting.shift();
    if (!turn) return setActive(false);
    if (turn.position.turn === 0) feed.all = turn.position.snakes.toSorted((a, b) => a.seat - b.seat);
    if (turn.last) askForNext();
    feed.wait = turn.last ? restMs : turnMs;
    setShown({ ...turn, all: feed.all });
  });
  const add = (turn: Turn) => {
    feed.waiting.push(turn);
    setActive(true);
  };
  const clear = () => {
    feed.waiting = [];
    setShown(undefined);
  };
  return { shown, add, clear };
}

export default function Match() {
  const { query } = useLocation();
  const info = useInfo();
  const request = matchOf(query);
  const [run, id] = [query.get("run") ?? "", query.get("match") ?? ""];
  const [ownId, setOwnId] = useState("");
  const feed = useFeed(() => match.send("next"));
  // A match may call URLs, so only the form's button starts one.
  const match = useJob<{ match: string; standings: Table; turn: Turn }>("match", {
    turn: feed.add,
    match: (newId) => {
      setOwnId(newId);
      setQuery({ match: newId });
    },
  });
  const isSaved = run !== "" || (id !== "" && id !== ownId);
  const saved = useLiveJob<{ standings: Table }>("standings", isSaved && { match: id, run });
  const table = (isSaved ? saved : match).data.standings;
  const start = () => {
    setQuery({ match: "", run: "" });
    feed.clear();
    match.start(request);
    scrollTo(0, 0);
  };
  const { shown } = feed;
  return (
    <>
      <Tabs>Pit snakes against each other, and see which is better and how sure that is.</Tabs>
      <div class={match.status === "idle" && !isSaved ? "bench form-first" : "bench"}>
        <div class="stack">
          {(!isSaved || match.status === "running") && <Status job={match} doing="Playing" />}
          <Status job={saved} doing="Reading the games" />
          {!isSaved && (
            <section class="card watch">
              <BattleBoard position={shown?.position ?? emptyBoard(Math.min(request.size, 25) || 11)} />
              <div class="stack">
                <h2>{shown ? `Game ${shown.game}, turn ${shown.position.turn}` : "No game yet"}</h2>
                {shown ? (
                  <Snakes position={shown.position} all={shown.all} />
                ) : (
                  <p class="small">Start a match to watch it here.</p>
                )}
              </div>
            </section>
          )}
          {table && <Standings table={table} run={run} running={!isSaved && match.status === "running"} />}
        </div>
        <div class="stack">
          <MatchForm match={request} onStart={start} />
          {!info.public && <SavedRuns />}
        </div>
      </div>
    </>
  );
}
