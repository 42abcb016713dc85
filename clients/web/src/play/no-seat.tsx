// What a game's address shows when no player's seat opens. A saved link may still open one.

import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { liveLinksOf, type SavedLink } from "../net/link-store";
import { type GameLink, isForSpectators, isInvitation, pathOf } from "../net/links";
import { MessagePage } from "../ui/controls";
import { useTitle } from "../ui/title";

interface NoSeatProps {
  link: GameLink;
  title: string;
  /** Goes straight to a saved link, if there is no doubt of whose it is. */
  triesSavedLink?: boolean;
  children: ComponentChildren;
}

const isOwnSeat = ({ isReferee, isHandout, tokens }: SavedLink): boolean =>
  !isReferee &&
  !isHandout &&
  !tokens.some((token) => isInvitation(token) || isForSpectators(token));

export function NoSeat({ link, title, triesSavedLink, children }: NoSeatProps): JSX.Element {
  const saved = liveLinksOf(link.gameId);
  const sole = triesSavedLink && saved.length === 1 ? saved.find(isOwnSeat) : undefined;
  const path = sole && pathOf(sole);
  useLayoutEffect(() => {
    if (path) location.replace(path);
  }, [path]);
  useTitle(title, "Vedette");
  if (path) return <MessagePage title="Connecting…" />;
  return (
    <MessagePage title={title}>
      {children}
      {saved.length > 0 && <p>This browser has links to it. Open only your own.</p>}
      <div class="row">
        {saved.map((each) => (
          <a class="button" href={pathOf(each)}>
            {each.tokens.some(isInvitation) ? `The invitation for ${each.label}` : each.label}
          </a>
        ))}
      </div>
      <a href="/">Go to the lobby</a>
    </MessagePage>
  );
}
