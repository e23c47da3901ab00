import { place } from "../../draw/BattleBoard";
import { stepBetween } from "../../draw/geometry";
import { toggled } from "../../ui/Fields";
import type { Edited } from "./positionQuery";

/** A number draws the snake in that place. */
export type Tool = "food" | "hazard" | "erase" | number;

const without = (cells: number[], cell: number) => cells.filter((other) => other !== cell);

const upTo = (body: number[], cell: number) => (body.includes(cell) ? body.slice(0, body.indexOf(cell)) : body);

function touches(p: Edited, a: number, b: number): boolean {
  const wraps = p.ruleset.startsWith("wrapped");
  return stepBetween(place(p, a), place(p, b), wraps ? p.width : 0, wraps ? p.height : 0) !== undefined;
}

/** A cell of the body becomes its tail, one beside the tail adds to it, and a click on any other starts a new head. */
function drawnBody(p: Edited, body: number[], cell: number, dragged: boolean): number[] {
  const tail = body.at(-1);
  if (body.includes(cell)) return [...upTo(body, cell), cell];
  if (tail !== undefined && touches(p, tail, cell)) return [...new Set(body), cell];
  return dragged ? body : [cell];
}

/** A click switches food or a hazard on or off, and a drag only adds. */
export function edit(p: Edited, tool: Tool, cell: number, dragged: boolean): Edited {
  const paint = (cells: number[]) => (dragged && cells.includes(cell) ? cells : toggled(cells, cell));
  const owner = p.snakes.findIndex((snake) => snake.body.includes(cell));
  if (tool === "hazard") return { ...p, hazards: paint(p.hazards) };
  if (tool === "food") return owner < 0 ? { ...p, food: paint(p.food) } : p;
  const food = without(p.food, cell);
  if (tool === "erase") {
    return { ...p, food, hazards: without(p.hazards, cell), snakes: p.snakes.map((s) => ({ ...s, body: upTo(s.body, cell) })) };
  }
  if (owner >= 0 && owner !== tool) return p;
  return { ...p, food, snakes: p.snakes.map((s, i) => (i === tool ? { ...s, body: drawnBody(p, s.body, cell, dragged) } : s)) };
}

/** Keeps what still fits. */
export function resized(p: Edited, width: number, height: number): Edited {
  const fits = (cell: number) => cell % p.width < width && Math.floor(cell / p.width) < height;
  const moved = (cells: number[]) => cells.filter(fits).map((cell) => Math.floor(cell / p.width) * width + (cell % p.width));
  const snakes = p.snakes.map((s) => ({ ...s, body: moved(upTo(s.body, s.body.find((cell) => !fits(cell)) ?? -1)) }));
  return { ...p, width, height, snakes, food: moved(p.food), hazards: moved(p.hazards) };
}

/** The position without snakes that are yet to be drawn, or nothing if the snake to move is one. */
export function playable(p: Edited): Edited | undefined {
  const snakes = p.snakes.filter((snake) => snake.body.length > 0);
  const you = snakes.findIndex((snake) => snake.seat === p.you);
  return you < 0 ? undefined : { ...p, snakes, you };
}
