// The links that this browser has for one game.

import type { JSX } from "preact";
import type { SavedLink } from "../net/link-store";
import { isForSpectators, isInvitation, pathOf } from "../net/links";
import { ConfirmButton } from "../ui/controls";
import { saveFile } from "../ui/files";
import { DeadLink, Share } from "../ui/share";

/** The server refuses all dead links alike, so the cause is known only if the game is. */
function causeOfDeath({ tokens }: SavedLink, isHere: boolean | undefined): string {
  if (isHere === false) return "Its game is no longer on this server.";
  const orGone = isHere ? "" : ", or its game is no longer on this server";
  if (tokens.some(isInvitation)) return `The invitation has been used${orGone}.`;
  if (tokens.some(isForSpectators)) return `It has been replaced or withdrawn${orGone}.`;
  return `${tokens.length > 1 ? "One of its seats' links" : "It"} has been replaced${orGone}.`;
}

interface SavedLinksProps {
  title: string;
  links: SavedLink[];
  origin: string;
  /** The server has listed the game. */
  isListed: boolean;
  /** The server's whole list of games lacks it. */
  isGone?: boolean;
  forget: () => void;
}

export function SavedLinks({
  title,
  links,
  origin,
  isListed,
  isGone = false,
  forget,
}: SavedLinksProps): JSX.Element {
  const isDead = (link: SavedLink): boolean => isGone || link.isDead === true;
  const live = links.filter((link) => !isDead(link));
  const isHere = isGone ? false : isListed || live.length > 0 || undefined;
  // One that is dead here may yet work, should the server be started with its other games.
  const lines = links.map(
    (link) => `${link.label}${isDead(link) ? " (dead)" : ""}: ${origin}${pathOf(link)}\n`,
  );
  return (
    <>
      {live.map((link) => (
        <Share label={link.label} url={origin + pathOf(link)} path={pathOf(link)} />
      ))}
      {links.filter(isDead).map((link) => (
        <DeadLink label={link.label} why={causeOfDeath(link, isHere)} />
      ))}
      <div class="row">
        <p class="quiet">
          {live.length > 0 &&
            "Whoever has a link has the seat. The server cannot show them again, and a browser may forget them, as Safari does after a week away. Save them."}
        </p>
        <button onClick={() => saveFile("vedette-links.txt", new Blob([`${title}\n`, ...lines]))}>
          Save as a file
        </button>
        <ConfirmButton
          label="Forget these links"
          warning="This browser can no longer open the game by them, though it does not end it."
          act={forget}
        />
      </div>
    </>
  );
}
