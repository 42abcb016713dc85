import { render } from "preact";
import { Lobby } from "./lobby/lobby";
import { parseLink } from "./net/links";
import { GamePage } from "./play/game-page";

// Another seat's link differs only after the "#", which by itself loads nothing.
addEventListener("hashchange", () => location.reload());

const link = parseLink(location);
const root = document.getElementById("app");
if (root) render(link ? <GamePage link={link} /> : <Lobby />, root);
