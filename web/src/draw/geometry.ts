export type XY = readonly [x: number, y: number];

export const cellAt = (cell: number, width: number): XY => [cell % width, Math.floor(cell / width)];

export const offsets: Record<string, XY | undefined> = { U: [0, -1], D: [0, 1], L: [-1, 0], R: [1, 0] };

/** The step between two cells that touch, over an edge if need be. */
export function stepBetween([ax, ay]: XY, [bx, by]: XY, width: number, height: number): XY | undefined {
  const shortest = (gap: number, side: number) => (side > 2 && Math.abs(gap) === side - 1 ? -Math.sign(gap) : gap);
  const [dx, dy] = [shortest(bx - ax, width), shortest(by - ay, height)];
  return Math.abs(dx) + Math.abs(dy) === 1 ? [dx, dy] : undefined;
}

/**
 * Splits a path into strokes that can be drawn. One that leaves the board runs half a cell over the edge,
 * and the next comes in opposite.
 */
export function strokes(cells: XY[], width: number, height: number): XY[][] {
  const all: XY[][] = [];
  cells.forEach((cell, i) => {
    const before = cells[i - 1];
    const step = before && stepBetween(before, cell, width, height);
    if (!before || !step) {
      if (before?.[0] !== cell[0] || before[1] !== cell[1]) all.push([cell, cell]);
    } else if (before[0] + step[0] === cell[0] && before[1] + step[1] === cell[1]) {
      all.at(-1)?.push(cell);
    } else {
      all.at(-1)?.push([before[0] + step[0], before[1] + step[1]]);
      all.push([[cell[0] - step[0], cell[1] - step[1]], cell]);
    }
  });
  return all;
}

/** Strokes lines through the middles of cells. */
export function drawLines(pen: CanvasRenderingContext2D, lines: XY[][], colour: string, width: number) {
  pen.beginPath();
  for (const line of lines) {
    for (const [i, [x, y]] of line.entries()) {
      if (i === 0) pen.moveTo(x + 0.5, y + 0.5);
      pen.lineTo(x + 0.5, y + 0.5);
    }
  }
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.stroke();
}

export function drawDisc(pen: CanvasRenderingContext2D, [x, y]: XY, radius: number, colour: string) {
  pen.beginPath();
  pen.arc(x + 0.5, y + 0.5, radius, 0, 2 * Math.PI);
  pen.fillStyle = colour;
  pen.fill();
}

/** Where the eyes of a head are, for a heading. */
export const eyesOf = ([x, y]: XY, [dx, dy]: XY): XY[] =>
  [-0.19, 0.19].map((side) => [x + dx * 0.1 + dy * side, y + dy * 0.1 + dx * side]);

export function drawEyes(pen: CanvasRenderingContext2D, head: XY, heading: XY) {
  for (const [x, y] of eyesOf(head, heading)) {
    drawDisc(pen, [x, y], 0.14, "#fff");
    drawDisc(pen, [x + heading[0] * 0.04, y + heading[1] * 0.04], 0.075, "#111");
  }
}
