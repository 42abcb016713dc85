import type { JSX } from "preact";
import { PlayerBar } from "./player-bar";

export function PlayerPage(): JSX.Element {
  return (
    <main>
      <PlayerBar />
    </main>
  );
}
