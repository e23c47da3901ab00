import { useLocation } from "../../lib/router";

const tabs = [
  ["/battle", "Match"],
  ["/battle/replay", "Replay"],
  ["/battle/editor", "Editor"],
  ["/battle/play", "Play"],
] as const;

export function Tabs({ children }: { children: string }) {
  const { path } = useLocation();
  return (
    <section class="intro split">
      <div>
        <h1>Battlesnake</h1>
        <p>{children}</p>
      </div>
      <nav class="tabs" aria-label="Battlesnake">
        {tabs.map(([to, name]) => (
          <a key={to} href={to} aria-current={path === to ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
    </section>
  );
}
