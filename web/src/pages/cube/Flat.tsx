import type { XY } from "../../draw/geometry";

/** Lays letters out as the wood lies on a table: a staircase, turning at each C. */
function staircase(letters: string): XY[] {
  let [x, y, across] = [-1, 0, true];
  return [...letters].map((letter): XY => {
    [x, y] = across ? [x + 1, y] : [x, y + 1];
    if (letter === "C") across = !across;
    return [x, y];
  });
}

interface Props {
  letters: string;
  /** The first and last block to mark, from 1. */
  marked?: readonly [number, number];
}

/** The staircase is turned by 45 degrees, so that it runs across the page. */
export function Flat({ letters, marked = [0, 0] }: Props) {
  const blocks = staircase(letters).map(([x, y]): XY => [(x + y) * Math.SQRT1_2, (y - x) * Math.SQRT1_2]);
  const ys = blocks.map(([, y]) => y);
  const [top, bottom] = [Math.min(-1.5, ...ys) - 0.8, Math.max(0.7, ...ys) + 0.8];
  const width = Math.max(blocks.at(-1)?.[0] ?? 0, 18.4) + 1.6;
  const isMarked = (number: number) => number >= Math.min(...marked) && number <= Math.max(...marked);
  return (
    <div class="flat">
      <svg
        viewBox={`-0.8 ${top} ${width} ${bottom - top}`}
        style={{ minWidth: `${width * 15}px` }}
        role="img"
        aria-label={`The chain ${letters}, flat`}
      >
        {blocks.map(([x, y], i) => (
          <g
            key={String(i)}
            transform={`translate(${x} ${y})`}
            class={`${i % 2 ? "dark" : "light"} ${isMarked(i + 1) ? "marked" : ""}`}
          >
            <rect x={-0.47} y={-0.47} width={0.94} height={0.94} rx={0.12} transform="rotate(45)" />
            <text transform="scale(0.04)" y={4.5}>
              {i + 1}
            </text>
          </g>
        ))}
      </svg>
    </div>
  );
}
