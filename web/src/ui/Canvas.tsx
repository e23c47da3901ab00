import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useAnimation, useLatest } from "../lib/input";

/** Paints in units of cells. */
export type Painter = (pen: CanvasRenderingContext2D, now: number) => void;

interface Props {
  columns: number;
  rows: number;
  label: string;
  paint: Painter;
  /** Paints on every refresh of the screen, not only on each render. */
  animated?: boolean;
  background?: string;
}

/** A board that stays sharp at any size and pixel density. Very thin boards are stretched. */
export function Canvas({ columns, rows, label, paint, animated = false, background }: Props) {
  const ref = useRef<HTMLCanvasElement>(null);
  const repaint = useLatest((now: number) => {
    const canvas = ref.current;
    const pen = canvas?.getContext("2d");
    if (!canvas || !pen) return;
    const [width, height] = [
      Math.round(canvas.clientWidth * devicePixelRatio),
      Math.round(canvas.clientHeight * devicePixelRatio),
    ];
    if (canvas.width !== width || canvas.height !== height) [canvas.width, canvas.height] = [width, height];
    pen.setTransform(width / columns, 0, 0, height / rows, 0, 0);
    pen.clearRect(0, 0, columns, rows);
    pen.lineCap = pen.lineJoin = "round";
    paint(pen, now);
  });
  useLayoutEffect(() => {
    if (!animated) repaint.current(performance.now());
  });
  useAnimation(animated, (_, now) => repaint.current(now));
  useEffect(() => {
    const observer = new ResizeObserver(() => repaint.current(performance.now()));
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, [repaint]);
  const ratio = Math.min(Math.max(columns / rows, 1 / 12), 24);
  return <canvas ref={ref} class="board" role="img" aria-label={label} style={{ "--ratio": ratio, background }} />;
}
