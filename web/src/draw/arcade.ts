import { cellAt, drawDisc, drawEyes, drawLines, offsets, stepBetween, strokes, type XY } from "./geometry";

export const side = 26;

/** What is on the board, as the server sends it. Cells are numbered row by row. */
export interface Scene {
  rings: number;
  body: number[];
  heading: string;
  fruit: number[];
  fades: number[];
  bombs: number[];
  missiles: number[];
  phantom: number[];
  exit: number | null;
  crash: number | null;
  plan: number[];
}

export interface Colours {
  board: string;
  body: string;
  head: string;
  fruit: string;
  bomb: string;
}

export const pitColours: Colours = { board: "#10201a", body: "#46c582", head: "#a8f0c0", fruit: "#ff7a59", bomb: "#dfe6ee" };

const xy = (cell: number) => cellAt(cell, side);

/** A list of cells that glides from its last value to its present one. */
class Glide {
  before: number[] = [];
  cells: number[] = [];
  private since = 0;
  private duration = 1;

  move(cells: number[], now: number, duration: number) {
    if (cells.length === this.cells.length && cells.every((cell, i) => cell === this.cells[i])) return;
    [this.before, this.cells, this.since, this.duration] = [this.cells, cells, now, duration];
  }

  /** The share of a cell that is still to go. */
  lag = (now: number) => Math.min(Math.max(1 - (now - this.since) / this.duration, 0), 1);
}

interface Popup {
  cell: number;
  words: string;
  since: number;
}

/** Draws scenes as they arrive, with the motion between them, at any refresh rate. */
export class Stage {
  private scene?: Scene;
  private readonly glides = {
    body: new Glide(),
    phantom: new Glide(),
    fruit: new Glide(),
    bombs: new Glide(),
    missiles: new Glide(),
  };
  private popups: Popup[] = [];

  show(scene: Scene, now: number, stepMs: number) {
    this.scene = scene;
    const { body, phantom, fruit, bombs, missiles } = this.glides;
    body.move(scene.body, now, stepMs);
    missiles.move(scene.missiles, now, stepMs);
    phantom.move(scene.phantom, now, stepMs * 2.5);
    // Fruit and bombs glide alike, so that a glide gives no disguise away.
    fruit.move(scene.fruit, now, stepMs * 0.8);
    bombs.move(scene.bombs, now, stepMs * 0.8);
  }

  pop(cell: number, words: string, now: number) {
    this.popups = [...this.popups.slice(-5), { cell, words, since: now }];
  }

  paint(pen: CanvasRenderingContext2D, now: number, colours: Colours) {
    const scene = this.scene;
    if (!scene) return;
    const open = side - 2 * scene.rings;
    pen.save();
    pen.beginPath();
    pen.rect(scene.rings, scene.rings, open, open);
    pen.clip();
    pen.globalAlpha = 0.55;
    pen.setLineDash([0.01, 0.5]);
    drawLines(pen, strokes([...scene.body.slice(0, 1), ...scene.plan].map(xy), open, open), colours.head, 0.22);
    pen.setLineDash([]);
    drawSnake(pen, this.glides.phantom, now, open, "#8b97a0", "#8b97a0");
    pen.globalAlpha = 1;
    drawSnake(pen, this.glides.body, now, open, colours.body, colours.head, offsets[scene.heading.charAt(0).toUpperCase()]);
    this.drawThings(pen, scene, now, colours);
    pen.restore();
    drawWalls(pen, scene.rings);
    if (scene.crash !== null) drawCrash(pen, xy(scene.crash));
    this.drawPopups(pen, now, colours);
  }

  private drawThings(pen: CanvasRenderingContext2D, scene: Scene, now: number, colours: Colours) {
    const places = (glide: Glide) => placesOf(glide, now, side - 2 * scene.rings);
    for (const at of places(this.glides.missiles)) drawMissile(pen, at, colours);
    if (scene.exit !== null) {
      drawDisc(pen, xy(scene.exit), 0.46, colours.fruit);
      drawDisc(pen, xy(scene.exit), 0.28, colours.board);
    }
    for (const [i, at] of places(this.glides.fruit).entries()) {
      pen.globalAlpha = 1 - (scene.fades[i] ?? 0);
      drawFruit(pen, at, colours);
    }
    pen.globalAlpha = 1;
    for (const at of places(this.glides.bombs)) drawBomb(pen, at, colours);
  }

  private drawPopups(pen: CanvasRenderingContext2D, now: number, colours: Colours) {
    const life = 700;
    for (const { cell, words, since } of this.popups) {
      const [age, [x, y]] = [Math.max(now - since, 0) / life, xy(cell)];
      if (age >= 1) continue;
      pen.save();
      pen.globalAlpha = 1 - age;
      pen.translate(Math.min(Math.max(x + 0.5, 1.2), side - 1.2), Math.max(y - age, 0.9));
      pen.scale(1 / 20, 1 / 20); // browsers round small font sizes
      pen.font = "700 16px system-ui, sans-serif";
      pen.textAlign = "center";
      pen.fillStyle = colours.bomb;
      pen.fillText(words, 0, 0);
      pen.restore();
    }
  }
}

/** A thing in a new cell is taken to have come from a cell beside it that has just been left. */
function placesOf(glide: Glide, now: number, open: number): XY[] {
  const lag = glide.lag(now);
  if (lag === 0) return glide.cells.map(xy);
  const [before, present] = [new Set(glide.before), new Set(glide.cells)];
  const left = glide.before.filter((cell) => !present.has(cell));
  return glide.cells.map((cell) => {
    const [x, y] = xy(cell);
    const step = before.has(cell) ? undefined : left.map((old) => stepBetween(xy(old), [x, y], open, open)).find(Boolean);
    return step ? [x - step[0] * lag, y - step[1] * lag] : [x, y];
  });
}

function drawSnake(
  pen: CanvasRenderingContext2D,
  glide: Glide,
  now: number,
  open: number,
  body: string,
  head: string,
  heading?: XY,
) {
  const oldTail = glide.before.at(-1);
  const lag = glide.cells[1] === glide.before[0] ? glide.lag(now) : 0;
  const tailMoved = lag > 0 && oldTail !== undefined && oldTail !== glide.cells.at(-1);
  const lines = strokes([...glide.cells, ...(tailMoved ? [oldTail] : [])].map(xy), open, open);
  // Each end is drawn part of the way to the point next to it.
  const pull = (line: XY[] | undefined, end: number, next: number, share: number) => {
    const [a, b] = [line?.at(end), line?.at(next)];
    if (a && b) line?.splice(end, 1, [a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share]);
  };
  if ((lines[0]?.length ?? 0) > 2) lines[0]?.shift();
  pull(lines[0], 0, 1, lag);
  if (tailMoved) pull(lines.at(-1), -1, -2, 1 - lag);
  drawLines(pen, lines, body, 0.76);
  const at = lines[0]?.[0];
  if (at) drawDisc(pen, at, 0.46, head);
  if (at && heading) drawEyes(pen, at, heading);
}

/** The floor is a CSS background, which costs nothing on each refresh. */
export const floorOf = (colours: Colours) =>
  `repeating-conic-gradient(#80808014 0 25%, transparent 0 50%) 0 0 / ${200 / side}% ${200 / side}% ${colours.board}`;

function drawWalls(pen: CanvasRenderingContext2D, rings: number) {
  if (rings === 0) return;
  pen.beginPath();
  pen.rect(0, 0, side, side);
  pen.rect(rings, rings, side - 2 * rings, side - 2 * rings);
  pen.fillStyle = "#59636b";
  pen.fill("evenodd");
}

function drawFruit(pen: CanvasRenderingContext2D, [x, y]: XY, colours: Colours) {
  drawDisc(pen, [x, y + 0.04], 0.47, colours.board);
  drawDisc(pen, [x, y + 0.04], 0.4, colours.fruit);
  drawDisc(pen, [x - 0.13, y - 0.09], 0.09, "#ffffff90");
  const stalk: XY[] = [
    [x + 0.02, y - 0.28],
    [x + 0.16, y - 0.44],
  ];
  drawLines(pen, [stalk], colours.body, 0.13);
}

const spokes = (at: XY, count: number, length: number, turn = 0): XY[][] =>
  Array.from({ length: count }, (_, i) => {
    const angle = ((i + turn) * 2 * Math.PI) / count;
    return [at, [at[0] + length * Math.cos(angle), at[1] + length * Math.sin(angle)]];
  });

function drawBomb(pen: CanvasRenderingContext2D, at: XY, colours: Colours) {
  drawDisc(pen, at, 0.4, colours.board);
  drawLines(pen, spokes(at, 8, 0.42), colours.bomb, 0.11);
  drawDisc(pen, at, 0.28, colours.bomb);
  drawDisc(pen, at, 0.1, colours.board);
}

function drawMissile(pen: CanvasRenderingContext2D, [x, y]: XY, colours: Colours) {
  pen.beginPath();
  pen.moveTo(x + 0.95, y + 0.5);
  pen.lineTo(x + 0.1, y + 0.16);
  pen.lineTo(x + 0.32, y + 0.5);
  pen.lineTo(x + 0.1, y + 0.84);
  pen.fillStyle = colours.body;
  pen.fill();
}

function drawCrash(pen: CanvasRenderingContext2D, at: XY) {
  drawLines(pen, spokes(at, 4, 0.55, 0.5), "#fff", 0.42);
  drawLines(pen, spokes(at, 4, 0.55, 0.5), "#e0245e", 0.24);
}
