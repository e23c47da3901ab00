import { useCallback, useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type Handlers, type Job, type Progress, startJob } from "./job";
import { useOnline } from "./online";

export interface JobState<Events> {
  status: "idle" | "running" | "done" | "failed" | "lost" | "cancelled";
  /** The latest event of each kind. */
  data: Partial<Events>;
  error?: string;
  progress?: Progress;
}

export interface JobControl<Events> extends JobState<Events> {
  start(request: unknown): void;
  again(): void;
  cancel(): void;
  clear(): void;
  send(command: unknown): void;
}

const idle = { status: "idle", data: {} } as const;

/**
 * A job that runs when it is started, and stops when its component goes. Events that have a
 * handler go to it; the others are kept in data.
 */
export function useJob<Events>(name: string, handlers: Handlers<Events> = {}): JobControl<Events> {
  const [state, setState] = useState<JobState<Events>>(idle);
  const job = useRef<{ running?: Job; request?: unknown; handlers: Handlers<Events> }>({ handlers });
  job.current.handlers = handlers;
  const start = useCallback(
    (request: unknown) => {
      const take = (kind: keyof Events) => (data: Events[keyof Events]) => {
        const handler = job.current.handlers[kind];
        if (handler) handler(data);
        else if (kind === "progress") setState((old) => ({ ...old, progress: data as Progress }));
        else setState((old) => ({ ...old, data: { ...old.data, [kind]: data } }));
      };
      job.current.running?.cancel();
      job.current.request = request;
      setState({ status: "running", data: {} });
      job.current.running = startJob<Events>(
        name,
        request,
        new Proxy({}, { get: (_, kind) => take(kind as keyof Events) }),
        (how) =>
          setState((old) =>
            how.kind === "error" ? { ...old, status: "failed", error: how.words } : { ...old, status: how.kind },
          ),
      );
    },
    [name],
  );
  const controls = useMemo(() => {
    const stop = (change: (old: JobState<Events>) => JobState<Events>) => () => {
      job.current.running?.cancel();
      setState(change);
    };
    return {
      start,
      again: () => start(job.current.request),
      cancel: stop((old) => (old.status === "running" ? { ...old, status: "cancelled" } : old)),
      clear: stop(() => idle),
      send: (command: unknown) => job.current.running?.send(command),
    };
  }, [start]);
  useEffect(() => () => job.current.running?.cancel(), []);
  return { ...state, ...controls };
}

/**
 * A job that follows a request: it runs again when that changes, or when a lost connection comes
 * back. So it must never be one that calls a snake's URL, which takes a click.
 */
export function useLiveJob<Events>(name: string, request: unknown, handlers?: Handlers<Events>, delay = 0): JobControl<Events> {
  const job = useJob<Events>(name, handlers);
  const { start, clear, again, status } = job;
  const text = request ? JSON.stringify(request) : "";
  const [followed, setFollowed] = useState(text);
  useLayoutEffect(() => {
    clear();
    setFollowed(text);
    if (!text) return;
    const timer = setTimeout(() => start(JSON.parse(text)), delay);
    return () => clearTimeout(timer);
  }, [text, delay, start, clear]);
  useRecovery(status === "lost", again);
  return followed === text ? job : { ...job, ...idle, error: undefined };
}

/** Calls retry a moment after something was lost, once the server is there. */
export function useRecovery(lost: boolean, retry: () => void) {
  const { online, epoch } = useOnline();
  useEffect(() => {
    if (!lost || !online) return;
    const timer = setTimeout(retry, 700);
    return () => clearTimeout(timer);
  }, [lost, online, epoch, retry]);
}
