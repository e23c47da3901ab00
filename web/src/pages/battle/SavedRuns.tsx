import { useState } from "preact/hooks";
import { href, navigate } from "../../lib/router";
import { useLiveJob } from "../../lib/useJob";

export function SavedRuns() {
  const found = useLiveJob<{ runs: string[] }>("runs", {}).data.runs ?? [];
  const [path, setPath] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    navigate(href("/battle", { run: path.trim() }));
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>Saved runs</h2>
      <p class="small">
        A run is a folder made by <code>snakepit battle arena --out</code>.
      </p>
      {found.length > 0 && (
        <div class="row tight">
          {found.map((run) => (
            <a key={run} class="button" href={href("/battle", { run })}>
              {run}
            </a>
          ))}
        </div>
      )}
      <div class="row entrant">
        <input
          aria-label="The run's folder"
          placeholder="Folder"
          required
          value={path}
          onInput={(e) => setPath(e.currentTarget.value)}
        />
        <button type="submit">Open</button>
      </div>
    </form>
  );
}
