import { Shared } from "./shared";

const version = 1;

/** A value that the browser keeps. One that can't be read is set aside, never overwritten. */
export class Stored<T extends object> extends Shared<T> {
  /** Says what went wrong with storing it, if anything. */
  readonly trouble = new Shared("");
  private readonly key: string;

  constructor(
    name: string,
    private readonly fallback: T,
    private readonly isValid: (value: T) => boolean = () => true,
  ) {
    super(fallback);
    this.key = `snakepit.${name}`;
    this.value = this.read();
    addEventListener("storage", (event) => event.key === this.key && this.set(this.read()));
  }

  /** Reads first, since another tab may have changed it. */
  update(change: (old: T) => T) {
    this.set(change(this.read()));
    try {
      localStorage.setItem(this.key, JSON.stringify({ version, value: this.value }));
    } catch {
      this.trouble.set("This browser can't store anything more, so changes last until the page closes.");
    }
  }

  private read(): T {
    let text: string | null = null;
    try {
      text = localStorage.getItem(this.key);
      if (text === null) return this.value;
      const stored = JSON.parse(text) as { version: number; value: T };
      const value = { ...this.fallback, ...stored.value };
      if (stored.version === version && this.isValid(value)) return value;
    } catch {
      if (text === null) return this.value; // storage is switched off
    }
    this.setAside(text);
    return this.fallback;
  }

  private setAside(text: string) {
    const aside = `${this.key}.damaged.${Date.now()}`;
    localStorage.removeItem(this.key);
    localStorage.setItem(aside, text);
    this.trouble.set(`Some saved data could not be read. It is kept in this browser's storage as ${aside}.`);
  }
}
