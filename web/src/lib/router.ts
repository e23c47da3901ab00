import { Shared, useShared } from "./shared";

// A page's state is its URL's query. Pages read it from here, and change it with setQuery.

export type Query = Record<string, string | number | boolean | undefined>;

const current = new Shared(new URL(location.href));
let pendingWrite: number | undefined;

export function useLocation(): { path: string; query: URLSearchParams } {
  const url = useShared(current);
  return { path: url.pathname.replace(/(.)\/+$/, "$1"), query: url.searchParams };
}

/** An empty or false value leaves its key out. */
export function href(path: string, query: Query, base?: URLSearchParams): string {
  const params = new URLSearchParams(base);
  for (const [key, value] of Object.entries(query)) {
    if (value === undefined || value === "" || value === false) params.delete(key);
    else params.set(key, value === true ? "1" : String(value));
  }
  const text = params.toString().replaceAll("%2C", ",").replaceAll("%3A", ":");
  return text ? `${path}?${text}` : path;
}

function writeAddress() {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  history.replaceState(history.state, "", current.value);
}

/** Goes to another URL, as a step that Back undoes. The state is for what is too large for a URL. */
export function navigate(to: string, state: unknown = null) {
  writeAddress();
  const url = new URL(to, location.href);
  const samePage = url.pathname === location.pathname;
  history.pushState(state, "", url);
  current.set(url);
  scrollTo(0, 0);
  if (!samePage) document.getElementById("main")?.focus({ preventScroll: true });
}

/** Changes some keys in place. The address bar follows a moment later, since browsers limit how often it may change. */
export function setQuery(changes: Query) {
  current.set(new URL(href(current.value.pathname, changes, current.value.searchParams), location.href));
  pendingWrite ??= window.setTimeout(writeAddress, 350);
}

/** Reads a whole number. A value out of range is kept, so that the server can say what is wrong with it. */
export function whole(query: URLSearchParams, key: string, fallback: number): number {
  const value = Number(query.get(key) ?? Number.NaN);
  return Number.isSafeInteger(value) && value >= 0 ? value : fallback;
}

addEventListener("popstate", () => {
  clearTimeout(pendingWrite);
  pendingWrite = undefined;
  current.set(new URL(location.href));
});

addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  const plain = event.button === 0 && !event.metaKey && !event.ctrlKey && !event.shiftKey && !event.altKey;
  if (!link || !plain || link.target || link.hasAttribute("download") || link.hash || link.origin !== location.origin) return;
  event.preventDefault();
  navigate(link.href);
});
