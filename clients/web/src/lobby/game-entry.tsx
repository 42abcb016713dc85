// One game in the lobby's list, with the links that this browser has for it.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameSummary } from "#wire/lobby";
import { turnText, winnersText } from "../game/cards";
import { dateText, listed } from "../game/format";
import type { SavedLink } from "../net/link-store";
import { playAgain } from "../net/new-links";
import { Form } from "../ui/controls";
import { errorText } from "../ui/hooks";
import { useLinkCheck } from "../ui/use-link-check";
import { SavedLinks } from "./saved-links";
import { useSpotlight } from "./use-spotlight";

function progressOf({ over, winners, turn, turns, changedMs }: GameSummary): string {
  return `${over ? winnersText(winners) : turnText(turn, turns)} · ${dateText(changedMs)}`;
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

function holdersOf(links: SavedLink[]): string {
  const live = links.filter(({ isDead, isHandout }) => !isDead && !isHandout);
  return listed(live.map(({ tokens, label }) => (tokens.length > 1 ? "Hot-seat" : label)));
}

function Again(entry: EntryProps): JSX.Element {
  const { gameId, links, onCreated } = entry;
  const start = async (): Promise<string | undefined> => {
    const shared = links.find(({ tokens, isDead }) => tokens.length > 1 && !isDead)?.tokens ?? [];
    const sides = links.find((link) => link.sides)?.sides ?? [];
    try {
      const made = await playAgain(gameId, shared, { title: titleOf(entry), sides });
      onCreated(made.gameId);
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

export function GameEntry(entry: EntryProps): JSX.Element {
  const { gameId, summary, isGone, links, isNew } = entry;
  const ref = useSpotlight<HTMLElement>(isNew);
  const [isOpen, setOpen] = useState(false);
  const tokens = [...new Set(links.flatMap((link) => link.tokens))];
  useLinkCheck(gameId, isOpen && !isGone ? tokens : []);
  const isDead = links.length > 0 && links.every((link) => link.isDead);
  const state = isGone ? "No longer on this server" : isDead ? "No link here still works" : "";
  const [first] = links;
  // Games of one scenario have the same title, so each says whose links it has, and its id.
  const facts = [
    ...(summary ? [progressOf(summary)] : [state, first && `Saved ${dateText(first.keptMs)}`]),
    holdersOf(links),
    gameId.slice(0, 6),
  ];
  return (
    <details
      open={isNew || (!summary && links.length === 1)}
      onToggle={({ currentTarget }) => setOpen(currentTarget.open)}
    >
      <summary ref={ref}>
        <strong>{titleOf(entry) || "Untitled"}</strong>{" "}
        <small>{facts.filter(Boolean).join(" · ")}</small>
      </summary>
      {links.length > 0 ? (
        <SavedLinks {...entry} title={titleOf(entry)} isListed={summary !== undefined} />
      ) : (
        <p>
          This browser has none of its links, or has forgotten them, and the server keeps only their
          hashes. Open one from your saved file, a bookmark or a message, and it will be listed. The
          game's referee can replace a player's. A seat that a player has is in their own list.
        </p>
      )}
      {summary?.over && <Again {...entry} />}
    </details>
  );
}
