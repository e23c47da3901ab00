import { createContext } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { useOnline } from "./online";

export interface Choice {
  name: string;
  about: string;
}

/** What the server offers. */
export interface Info {
  public: boolean;
  rulesets: string[];
  mechanics: Choice[];
  agents: Choice[];
  strategies: Choice[];
  puzzles: Choice[];
  notations: Choice[];
}

export const InfoContext = createContext<Info>({
  public: true,
  rulesets: [],
  mechanics: [],
  agents: [],
  strategies: [],
  puzzles: [],
  notations: [],
});

export const useInfo = () => useContext(InfoContext);

/** Fetches JSON, and again when a lost connection comes back. */
export function useFetched<T>(path: string): T | undefined {
  const [value, setValue] = useState<T>();
  const { epoch } = useOnline();
  useEffect(() => {
    fetch(path)
      .then((response) => response.json())
      .then(setValue, () => {}); // the banner already says that the server is gone
  }, [path, epoch]);
  return value;
}
