export type Cell3 = readonly [x: number, y: number, z: number];

const corners = [
  [-1, -1],
  [1, -1],
  [1, 1],
  [-1, 1],
] as const;

const woods = [
  [233, 200, 148],
  [166, 108, 58],
] as const;

/** Draws turning blocks without WebGL, on a canvas of one unit. Cells run from 0 to 2. */
export function drawBlocks(pen: CanvasRenderingContext2D, cells: Cell3[], angle: number) {
  const [cos, sin, tilt] = [Math.cos(angle), Math.sin(angle), 0.5];
  const project = ([x, y, z]: readonly number[]): Cell3 => {
    const [a = 0, b = 0, c = 0] = [x, y, z];
    const depth = c * cos - a * sin;
    return [a * cos + c * sin, depth * Math.sin(tilt) - b * Math.cos(tilt), depth * Math.cos(tilt) + b * Math.sin(tilt)];
  };
  const blocks = cells.map((cell, i) => ({ middle: cell.map((v) => v - 1), wood: woods[i % 2] ?? woods[0] }));
  blocks.sort((a, b) => project(a.middle)[2] - project(b.middle)[2]);
  for (const { middle, wood } of blocks) {
    for (let face = 0; face < 6; face++) {
      const [axis, out] = [face >> 1, face & 1 ? 1 : -1];
      const [across, up, towards] = project([0, 1, 2].map((k) => (k === axis ? out : 0)));
      if (towards <= 0) continue;
      pen.beginPath();
      for (const [u, v] of corners) {
        const [x, y] = project(middle.map((at, k) => at + 0.47 * ([out, u, v][(k - axis + 3) % 3] ?? 0)));
        pen.lineTo(0.5 + x * 0.18, 0.5 + y * 0.18);
      }
      pen.fillStyle = `rgb(${wood.map((value) => value * (0.82 - 0.22 * up - 0.14 * across)).join(" ")})`;
      pen.fill();
    }
  }
}
