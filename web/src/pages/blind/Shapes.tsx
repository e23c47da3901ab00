import { useState } from "preact/hooks";
import type { Cover } from "../../draw/blind";
import { grouped } from "../../lib/format";
import { useInfo } from "../../lib/info";
import { setQuery, useLocation } from "../../lib/router";
import { useLiveJob } from "../../lib/useJob";
import { Chart, type Point, roundAxis, type Scale } from "../../ui/Chart";
import { Chip, seriesColour, toggled } from "../../ui/Fields";
import { Status } from "../../ui/Status";

interface Series {
  name: string;
  covers: Cover[];
  /** The moves allowed for each cell. */
  limit: number;
}

interface Board {
  width: number;
  height: number;
}

const slant = ({ width, height }: Board) => Math.log10(width / height);

function slantAxis(area: number) {
  const reach = Math.max(Math.log10(area), 1);
  const far = Math.max(Math.floor(reach * 0.75), 1);
  const ticks = [
    [-far, `1:${grouped(10 ** far)}`],
    [0, "square"],
    [far, `${grouped(10 ** far)}:1`],
  ] as const;
  return { from: -reach, to: reach, ticks, title: "width to height" };
}

interface Props {
  area: number;
  board: Board;
  strategy: string;
  onBoard: (board: Board) => void;
}

/** Compares strategies on boards of one area. */
export function Shapes({ area, board, strategy, onBoard }: Props) {
  const { strategies } = useInfo();
  const [found, setFound] = useState<Record<string, Series & { area: number }>>({});
  const job = useLiveJob<{ series: Series }>(
    "shapes",
    { area },
    { series: (s) => setFound((old) => ({ ...old, [s.name]: { ...s, area } })) },
  );
  const all = strategies.flatMap(({ name }, series) => (found[name]?.area === area ? [{ ...found[name], series }] : []));
  const shown = useLocation().query.get("compare")?.split(",") ?? [
    ...new Set([...strategies.slice(0, 3).map(({ name }) => name), strategy]),
  ];
  const limit = all[0]?.limit ?? 1;
  const lines = all
    .filter(({ name }) => shown.includes(name))
    .map(({ name, covers, series }) => ({
      name,
      colour: seriesColour(series),
      points: covers.map((cover): Point => [slant(cover), cover.missed ? limit : cover.ratio]),
    }));
  const top = Math.ceil(Math.max(1, ...lines.flatMap((line) => line.points.map(([, ratio]) => ratio))));
  const pick = (x: number) => {
    const nearest = all[0]?.covers.toSorted((a, b) => Math.abs(slant(a) - x) - Math.abs(slant(b) - x))[0];
    if (nearest) onBoard(nearest);
  };
  const cursor = ({ x, y }: Scale) => <line class="cursor" x1={x(slant(board))} x2={x(slant(board))} y1={y(0)} y2={y(limit)} />;
  const worst = ({ covers }: Series) =>
    covers.some((cover) => cover.missed)
      ? "over the budget"
      : `at worst ${Math.max(...covers.map((cover) => cover.ratio)).toFixed(1)}`;
  return (
    <section class="card stack">
      <h2>
        Moves for each cell <small>on boards of about {grouped(area)} cells</small>
      </h2>
      <Chart
        label="Moves for each cell, by shape of board"
        x={slantAxis(area)}
        y={roundAxis(top)}
        lines={lines}
        marks={cursor}
        onPick={pick}
      />
      <ul class="legend">
        {all.map((s) => (
          <li key={s.name}>
            <Chip
              on={shown.includes(s.name)}
              series={s.series}
              onClick={() => setQuery({ compare: toggled(shown, s.name).join(",") || s.name })}
            >
              {s.name}
            </Chip>{" "}
            <span class="small">{worst(s)}</span>
          </li>
        ))}
      </ul>
      <Status job={job} doing="Comparing" />
    </section>
  );
}
