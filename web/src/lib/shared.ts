import { useEffect, useState } from "preact/hooks";

/** A value outside any component, which components can follow. */
export class Shared<T> {
  private readonly listeners = new Set<(value: T) => void>();
  constructor(public value: T) {}

  set(value: T) {
    this.value = value;
    for (const listener of this.listeners) listener(value);
  }

  follow(listener: (value: T) => void): () => void {
    this.listeners.add(listener);
    listener(this.value);
    return () => this.listeners.delete(listener);
  }
}

export function useShared<T>(shared: Shared<T>): T {
  const [, setValue] = useState(shared.value);
  useEffect(() => shared.follow(setValue), [shared]);
  return shared.value;
}
