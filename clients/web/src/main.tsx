import { type JSX, render } from "preact";
import { Lobby } from "./lobby/lobby";
import { showGuarded } from "./net/hot-seat-tabs";
import { parseLink } from "./net/links";
import { followPlayer } from "./net/player-store";
import { GamePage } from "./play/game-page";
import { CodePage, codeIn } from "./player/code-page";
import { PlayerPage } from "./player/player-page";
import { resumeSignIn } from "./player/signing-in";

// Another seat's link differs only after the "#", which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
followPlayer();
// If the server cannot say, the next page or the next sign-in asks again.
resumeSignIn().catch(() => undefined);

const link = parseLink(location);

function pageHere(): JSX.Element {
  if (link) return <GamePage link={link} />;
  const code = codeIn(location.hash);
  if (code !== undefined) return <CodePage code={code} />;
  return new URLSearchParams(location.search).has("player") ? <PlayerPage /> : <Lobby />;
}

const root = document.getElementById("app");
if (root) {
  const show = (): void => render(pageHere(), root);
  const clear = (): void => {
    render(null, root);
    document.title = "Vedette";
  };
  if (link && link.tokens.length > 1) showGuarded(link.gameId, show, clear);
  else show();
}
