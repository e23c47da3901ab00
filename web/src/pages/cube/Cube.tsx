import { clamp, sentence } from "../../lib/format";
import { href, setQuery, useLocation, whole } from "../../lib/router";
import { useLiveJob } from "../../lib/useJob";
import { Status } from "../../ui/Status";
import { Transport } from "../../ui/Transport";
import { ChainForm } from "./ChainForm";
import { Flat } from "./Flat";
import { Model } from "./Model";
import type { Fold } from "./twist";

interface Events {
  read: { title: string; chain: string };
  offers: { chain: string; words: string }[];
  fold: Fold;
}

const commonest = "cubra-blue";

function Folding({ fold, read }: { fold: Fold; read: Events["read"] }) {
  const last = fold.steps.length - 1;
  const at = clamp(whole(useLocation().query, "step", 1) - 1, 0, last);
  const step = fold.steps[at];
  if (!step) return null;
  return (
    <div class="bench">
      <div class="stack">
        <Model fold={fold} step={at} />
        <Transport unit="step" at={at} last={last} perSecond={0.8} onSeek={(to) => setQuery({ step: to + 1 })} />
      </div>
      <div class="stack">
        <section class="card stack step" id="step" aria-live="polite">
          <h2>
            Step {at + 1} of {last + 1}
          </h2>
          <p class="lead">
            {step.words} {at === last && <b>That's it: solved!</b>}
          </p>
          {step.warning && <p class="wrong">{step.warning}</p>}
          {at === 0 && <p class="small">{fold.start.join(" ")}</p>}
        </section>
        <section class="card stack">
          <p class="small">{read.title}</p>
          <Flat letters={read.chain} marked={[step.from, step.to]} />
          <a href={`/api/kept/${fold.sheet}`} target="_blank" rel="noopener">
            Open the printable sheet
          </a>
        </section>
      </div>
    </div>
  );
}

function Offers({ offers }: { offers: Events["offers"] }) {
  const { query } = useLocation();
  return (
    <section class="card stack">
      <h2>Did you mean one of these?</h2>
      <ul class="offers">
        {offers.map(({ chain, words }) => (
          <li key={chain + words}>
            <a href={href("/cube", { chain, box: query.get("box") ?? "" })}>{sentence(words)}</a>
            {/^E[SC]*E$/.test(chain) && <Flat letters={chain} />}
          </li>
        ))}
      </ul>
    </section>
  );
}

export default function Cube() {
  const { query } = useLocation();
  const chain = query.get("chain") ?? (query.has("way") ? "" : commonest);
  const box = query.get("box")?.match(/\d+/g)?.map(Number);
  const job = useLiveJob<Events>("cube", chain && { chain, notation: query.get("notation") ?? "", box });
  const { read, offers = [], fold } = job.data;
  return (
    <div class="stack">
      <section class="intro">
        <h1>Snake cube</h1>
        <p>Say which chain you have, then fold it along with the screen.</p>
      </section>
      <ChainForm chain={chain} />
      {!fold && <Status job={job} doing="Solving" />}
      {!fold && read && <Flat letters={read.chain} />}
      {offers.length > 0 && <Offers offers={offers} />}
      {fold && read && <Folding key={fold.sheet} fold={fold} read={read} />}
    </div>
  );
}
