import type { ComponentProps } from "preact";
import { useRef, useState } from "preact/hooks";
import { BattleBoard, place } from "../../draw/BattleBoard";
import { offsets } from "../../draw/geometry";
import { clamp } from "../../lib/format";
import { directionOf } from "../../lib/input";

type Props = ComponentProps<typeof BattleBoard> & { onCell: (cell: number, dragged: boolean) => void };

/** A board whose cells can be picked by pointer or by keys. */
export function DrawingBoard({ onCell, ...board }: Props) {
  const { width, height } = board.position;
  const [wanted, setCursor] = useState(0);
  const cursor = Math.min(wanted, width * height - 1);
  const lastPicked = useRef(-1);
  const cellAt = (x: number, y: number) => (height - 1 - clamp(y, 0, height - 1)) * width + clamp(x, 0, width - 1);
  const point = (event: PointerEvent) => {
    const dragged = event.type === "pointermove";
    const box = (event.currentTarget as Element).querySelector("svg")?.getBoundingClientRect();
    if (!box || event.buttons !== 1) return;
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    const cell = cellAt(Math.floor(x * width), Math.floor(y * height));
    if (x < 0 || x > 1 || (dragged && cell === lastPicked.current)) return;
    lastPicked.current = cell;
    setCursor(cell);
    onCell(cell, dragged);
  };
  const [x, y] = place(board.position, cursor);
  const key = (event: KeyboardEvent) => {
    const step = offsets[directionOf(event.key.toLowerCase())?.charAt(0).toUpperCase() ?? ""];
    if (event.ctrlKey || event.metaKey || event.altKey || !(step || event.key === " " || event.key === "Enter")) return;
    event.preventDefault();
    if (step) setCursor(cellAt(x + step[0], y + step[1]));
    else onCell(cursor, false);
  };
  return (
    <div
      class="drawing"
      role="application"
      aria-label={`The board. Arrows move, and Space draws at ${x}, ${height - 1 - y}.`}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys, as its role says
      tabIndex={0}
      onPointerDown={point}
      onPointerMove={point}
      onKeyDown={key}
    >
      <BattleBoard {...board}>
        <rect class="cursor" x={x} y={y} width={1} height={1} rx={0.15} />
      </BattleBoard>
    </div>
  );
}
