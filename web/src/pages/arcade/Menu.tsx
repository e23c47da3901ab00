import { useState } from "preact/hooks";
import { grouped, readText } from "../../lib/format";
import { useInfo } from "../../lib/info";
import { href } from "../../lib/router";
import { Chip, FileButton, toggled } from "../../ui/Fields";
import { Icon } from "../../ui/Icon";
import { Problem } from "../../ui/Status";
import type { Level } from "./protocol";
import type { Table } from "./useTable";

function Bests({ level, who }: { level: Level; who: "player" | "bot" }) {
  const [fruit, points] = level[who];
  const name = who === "bot" ? "Bot" : "You";
  const link = (measure: string, words: string) => (
    <a href={href("/arcade", { mode: "replay", level: level.number, who, measure })} title="Replay this game">
      {words}
    </a>
  );
  if (fruit === 0) return <p>{name}: no score yet</p>;
  return (
    <p>
      {name}: {link("fruit", `${fruit} fruit`)} · {link("points", `${grouped(points)} points`)}
    </p>
  );
}

function LevelCard({ level }: { level: Level }) {
  const { number, name, about, target, lock } = level;
  const passed = target > 0 && level.player[0] >= target;
  return (
    <li class={lock ? "card level locked" : "card level"}>
      <h2>
        <span class="number">{number}</span> {name}
        {(lock || passed) && <Icon name={lock ? "lock" : "check"} />}
      </h2>
      <p class="about">{about}</p>
      <div class="small">
        <p>{target > 0 ? `Target: ${target} fruit` : "The last level"}</p>
        {lock ? <p>To open it, {lock}</p> : <Bests level={level} who="player" />}
        <Bests level={level} who="bot" />
      </div>
      <div class="row">
        {!lock && (
          <a class="button primary" href={href("/arcade", { level: number })} aria-label={`Play ${name}`}>
            Play
          </a>
        )}
        <a class="button" href={href("/arcade", { mode: "bot", level: number })} aria-label={`Watch the bot on ${name}`}>
          Watch the bot
        </a>
      </div>
    </li>
  );
}

function Mixer() {
  const [chosen, setChosen] = useState(["portal", "missiles"]);
  const mix = chosen.join(",");
  return (
    <section class="card stack">
      <h2>Mix your own</h2>
      <div class="row tight">
        {useInfo().mechanics.map(({ name, about }) => (
          <Chip key={name} on={chosen.includes(name)} title={about} onClick={() => setChosen(toggled(chosen, name))}>
            {name}
          </Chip>
        ))}
      </div>
      {mix && (
        <div class="row">
          <a class="button primary" href={href("/arcade", { mix })}>
            Play the mix
          </a>
          <a class="button" href={href("/arcade", { mode: "bot", mix })}>
            Watch the bot
          </a>
        </div>
      )}
    </section>
  );
}

function Password({ table }: { table: Table }) {
  const [text, setText] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    table.send({ do: "password", text });
  };
  return (
    <form class="row" onSubmit={submit}>
      <input
        aria-label="Password"
        placeholder="Password"
        size={14}
        required
        value={text}
        onInput={(e) => setText(e.currentTarget.value)}
      />
      <button type="submit">Open all</button>
    </form>
  );
}

export function Menu({ table, onReplay }: { table: Table; onReplay: (text: string) => void }) {
  const [fileProblem, setFileProblem] = useState<string>();
  const open = (file: File) =>
    readText(file, 2).then(
      (text) => (text.trim() ? onReplay(text) : setFileProblem(`${file.name} is empty`)),
      (error: Error) => setFileProblem(error.message),
    );
  return (
    <div class="stack">
      <section class="intro split">
        <div>
          <h1>Arcade</h1>
          <p>Sixteen ways to lose at Snake. Reach a level's target to open the next.</p>
        </div>
        <div class="row">
          {table.levels.some((level) => level.lock) && <Password table={table} />}
          <FileButton onFile={open}>Open a replay</FileButton>
        </div>
      </section>
      <Problem>{table.problem ?? fileProblem}</Problem>
      <ol class="levels">
        {table.levels.map((level) => (
          <LevelCard key={level.number} level={level} />
        ))}
      </ol>
      {table.levels.length > 0 && <Mixer />}
    </div>
  );
}
