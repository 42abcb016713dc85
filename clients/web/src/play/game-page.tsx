import type { JSX } from "preact";
import { type GameLink, isInvitation } from "../net/links";
import { GameAddress } from "./game-address";
import { Invitation } from "./invitation";
import { Connected } from "./seat-page";

export function GamePage({ link }: { link: GameLink }): JSX.Element {
  if (link.tokens.length === 0) return <GameAddress link={link} />;
  return link.tokens.some(isInvitation) ? <Invitation link={link} /> : <Connected link={link} />;
}
