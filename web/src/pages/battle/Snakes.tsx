import type { Position, Snake } from "../../draw/BattleBoard";
import { Swatch, seriesColour } from "../../ui/Fields";

function remarkOn({ fault, dies, shout }: Snake): string {
  return [fault, dies && `dies: ${dies}`, shout && `“${shout}”`].filter(Boolean).join(" · ");
}

/** Each snake's health, length and latency. Those in all that are no longer on the board stay listed. */
export function Snakes({ position, all = position.snakes }: { position: Position; all?: Snake[] }) {
  return (
    <ul class="snakes">
      {all.map(({ seat, name }) => {
        const snake = position.snakes.find((living) => living.seat === seat);
        const latency = snake?.latency === undefined ? "" : ` · ${snake.latency < 1 ? "<1" : snake.latency.toFixed(0)} ms`;
        return (
          <li key={seat} class={snake ? undefined : "dead"}>
            <b>
              <Swatch series={seat} /> {name}
            </b>
            <span class="small">{snake ? `length ${snake.body.length} · health ${snake.health}${latency}` : "out"}</span>
            <span class="bar">
              <i style={{ width: `${snake?.health ?? 0}%`, background: seriesColour(seat) }} />
            </span>
            {snake && remarkOn(snake) && <span class="small remark">{remarkOn(snake)}</span>}
          </li>
        );
      })}
    </ul>
  );
}
