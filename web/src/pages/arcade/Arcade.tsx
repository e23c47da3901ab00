import { useMemo } from "preact/hooks";
import { useInfo } from "../../lib/info";
import { href, navigate, useLocation } from "../../lib/router";
import { useShared } from "../../lib/shared";
import { Problem } from "../../ui/Status";
import { Cabinet } from "./Cabinet";
import { look } from "./look";
import { Menu } from "./Menu";
import type { Wish } from "./protocol";
import { browserScores, storedReplay } from "./scores";
import { useTable } from "./useTable";

/** A replay with no level in its URL is one that the tab's history holds: a file, or the game just played. */
function wishOf(query: URLSearchParams, held: string | undefined, isPublic: boolean): Wish | undefined {
  const get = (key: string) => query.get(key) ?? "";
  const wish = {
    mode: get("mode"),
    level: get("level"),
    mix: get("mix"),
    seed: get("seed"),
    who: get("who"),
    measure: get("measure"),
  };
  if (!wish.level && !wish.mix) return wish.mode === "replay" && held ? { ...wish, replay: held } : undefined;
  return wish.mode === "replay" && isPublic ? { ...wish, replay: storedReplay(wish) } : wish;
}

export default function Arcade() {
  const { query } = useLocation();
  const info = useInfo();
  const held: string | undefined = history.state?.replay;
  const wish = useMemo(() => wishOf(query, held, info.public), [query, held, info]);
  const table = useTable(wish);
  const troubles = [useShared(browserScores.trouble), useShared(look.trouble)];
  const replay = (text: string) => navigate(href("/arcade", { mode: "replay" }), { replay: text });
  return (
    <>
      <Problem>{troubles.join(" ").trim()}</Problem>
      {!wish && query.get("mode") === "replay" && <Problem>a replay is not part of its link: open its file here</Problem>}
      {wish && table.play && <Cabinet table={table} play={table.play} onReplay={replay} />}
      {(!wish || (table.problem && !table.play)) && <Menu table={table} onReplay={replay} />}
    </>
  );
}
