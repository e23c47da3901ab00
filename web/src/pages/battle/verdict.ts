/** The engine's view of a move. */
export interface Verdict {
  move: string;
  words: string;
  /** From -1 for a forced loss to 1 for a forced win. */
  level: number;
  /** The cells that the head is expected to take. */
  line: number[];
}

export interface Review {
  turns: { best: Verdict; played: Verdict | null; remark: string }[];
  summary: string;
  verdict: string;
  advice: string[];
  /** The turning point, as an index of turns. */
  point: number | null;
  /** A regression test for the turning point. */
  test?: unknown;
}
