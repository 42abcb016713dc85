// One game in the lobby's list, with the links that this browser has for it.

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameSummary } from "#wire/lobby";
import { endlessTurns, listed } from "../game/format";
import type { SavedLink } from "../net/link-store";
import { isForSpectators, isInvitation, pathOf } from "../net/links";
import { playAgain } from "../net/new-links";
import { ConfirmButton, Form } from "../ui/controls";
import { saveFile } from "../ui/files";
import { errorText } from "../ui/hooks";
import { DeadLink, Share } from "../ui/share";
import { useLinkCheck } from "../ui/use-link-check";

function progressOf({ over, winners, turn, turns, changedMs }: GameSummary): string {
  const when = new Date(Number(changedMs)).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const result = winners.length > 0 ? `Won by ${listed(winners)}` : "Drawn";
  const outOf = turns === endlessTurns ? "" : ` of ${turns}`;
  return `${over ? result : turn ? `Turn ${turn}${outOf}` : "Deploying"} · ${when}`;
}

/** The server refuses all dead links alike, so the cause is known only if the game is. */
function causeOfDeath({ tokens }: SavedLink, isHere: boolean | undefined): string {
  if (isHere === false) return "Its game is no longer on this server.";
  const orGone = isHere ? "" : ", or its game is no longer on this server";
  if (tokens.some(isInvitation)) return `The invitation has been used${orGone}.`;
  if (tokens.some(isForSpectators)) return `It has been replaced or withdrawn${orGone}.`;
  return `${tokens.length > 1 ? "One of its seats' links" : "It"} has been replaced${orGone}.`;
}

interface EntryProps {
  gameId: string;
  summary?: GameSummary;
  /** The server's whole list of games lacks it. */
  isGone: boolean;
  links: SavedLink[];
  origin: string;
  isNew: boolean;
  forget: () => void;
  onCreated: (gameId: string) => void;
}

const titleOf = ({ summary, links }: EntryProps): string => summary?.title ?? links[0]?.title ?? "";

function Again(entry: EntryProps): JSX.Element {
  const { gameId, links, onCreated } = entry;
  const start = async (): Promise<string | undefined> => {
    const shared = links.find(({ tokens, isDead }) => tokens.length > 1 && !isDead)?.tokens ?? [];
    const sides = links.find((link) => link.sides)?.sides ?? [];
    try {
      const made = await playAgain(gameId, shared, { title: titleOf(entry), sides });
      onCreated(made.links[0]?.gameId ?? "");
      return undefined;
    } catch (error) {
      return errorText(error);
    }
  };
  return (
    <Form label="Play again" submit={start}>
      <button class="primary">Play again</button>
    </Form>
  );
}

function Links(entry: EntryProps): JSX.Element {
  const { summary, isGone, links, origin, forget } = entry;
  const isDead = (link: SavedLink): boolean => isGone || link.isDead === true;
  const live = links.filter((link) => !isDead(link));
  const isHere = isGone ? false : summary !== undefined || live.length > 0 || undefined;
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
        <button
          onClick={() => saveFile("vedette-links.txt", new Blob([`${titleOf(entry)}\n`, ...lines]))}
        >
          Save as a file
        </button>
        <ConfirmButton
          label="Forget these links"
          warning="This browser can no longer open the game, though it does not end it."
          act={forget}
        />
      </div>
    </>
  );
}

export function GameEntry(entry: EntryProps): JSX.Element {
  const { gameId, summary, isGone, links, isNew } = entry;
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isNew) return;
    ref.current?.focus();
    ref.current?.parentElement?.scrollIntoView({ block: "center" });
  }, [isNew]);
  const [isOpen, setOpen] = useState(false);
  const tokens = [...new Set(links.flatMap((link) => link.tokens))];
  useLinkCheck(gameId, isOpen && !isGone ? tokens : []);
  const isDead = links.length > 0 && links.every((link) => link.isDead);
  const state = isGone ? "No longer on this server" : isDead ? "No link here still works" : "";
  return (
    <details
      open={isNew || (!summary && links.length === 1)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary ref={ref}>
        <strong>{titleOf(entry) || "Untitled"}</strong>{" "}
        <small>{summary ? progressOf(summary) : state}</small>
      </summary>
      {links.length > 0 ? (
        <Links {...entry} />
      ) : (
        <p>
          This browser has none of its links, or has forgotten them, and the server keeps only their
          hashes. Open one from your saved file, a bookmark or a message, and it will be listed. The
          game's referee can replace a player's.
        </p>
      )}
      {summary?.over && <Again {...entry} />}
    </details>
  );
}
