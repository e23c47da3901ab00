import { useShared } from "../../lib/shared";
import { Chip } from "../../ui/Fields";
import { colourNames, look, palettes } from "./look";

export function Colours() {
  const { colours } = useShared(look);
  return (
    <details class="card">
      <summary>Colours</summary>
      <div class="row tight">
        {Object.entries(palettes).map(([name, palette]) => (
          <Chip
            key={name}
            on={colourNames.every((part) => palette[part] === colours[part])}
            onClick={() => look.update((old) => ({ ...old, colours: palette }))}
          >
            {name}
          </Chip>
        ))}
      </div>
      <div class="row tight">
        {colourNames.map((part) => (
          <label key={part} class="field colour">
            <span>{part}</span>
            <input
              type="color"
              value={colours[part]}
              onInput={({ currentTarget }) =>
                look.update((old) => ({ ...old, colours: { ...old.colours, [part]: currentTarget.value } }))
              }
            />
          </label>
        ))}
      </div>
    </details>
  );
}
