import { type Colours, pitColours } from "../../draw/arcade";
import { Stored } from "../../lib/stored";

export const palettes: Record<string, Colours> = {
  Pit: pitColours,
  Paper: { board: "#f6f2e7", body: "#2f8f5b", head: "#17603a", fruit: "#e5432d", bomb: "#22272e" },
  // Okabe and Ito's colours, which stay apart with each common kind of colour blindness.
  "Colour-blind safe": { board: "#111111", body: "#0072b2", head: "#56b4e9", fruit: "#e69f00", bomb: "#ffffff" },
};

export const colourNames = Object.keys(pitColours) as (keyof Colours)[];

export const look = new Stored("arcade.look", { muted: false, colours: pitColours }, ({ colours }) =>
  colourNames.every((name) => /^#[0-9a-f]{6}$/i.test(colours[name])),
);
