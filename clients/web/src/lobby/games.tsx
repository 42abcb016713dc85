import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import type { GameSummary } from "#wire/lobby";
import type { HostApi } from "../net/http";
import { ErrorMessage } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { GameEntry } from "./game-entry";
import type { Shelf } from "./shelf";

function useSummaries(
  admin: HostApi | undefined,
  pages: number,
): { value?: { games: GameSummary[]; more: boolean; askedMs: number }; error?: unknown } {
  return useLoaded(
    useCallback(async () => {
      const all = { games: [] as GameSummary[], more: true, askedMs: Date.now() };
      for (let page = 0; admin && all.more && page < pages; page++) {
        const { games, more } = await admin.games(all.games.at(-1)?.gameId);
        Object.assign(all, { games: [...all.games, ...games], more });
      }
      return all;
    }, [admin, pages]),
  );
}

interface GamesProps {
  admin?: HostApi;
  shelf: Shelf;
  /** Those that are shown in My games. */
  own: string[];
  created?: string;
  onCreated: (gameId: string) => void;
}

export function Games({ admin, shelf, own, created, onCreated }: GamesProps): JSX.Element | null {
  const [pages, setPages] = useState(1);
  const { value: stored, error } = useSummaries(admin, pages);
  const ids = new Set(
    [...(stored?.games ?? []), ...[...shelf.links].reverse()].map(({ gameId }) => gameId),
  );
  for (const id of own) ids.delete(id);
  const heading = own.length > 0 ? "Other games" : "Games";
  const isWhole = stored !== undefined && !stored.more;
  if (ids.size === 0 && !(admin && stored?.more))
    return <ErrorMessage text={error ? errorText(error) : undefined} />;
  return (
    <section class="card games" aria-label={heading}>
      <h2>{heading}</h2>
      {shelf.addressChooser}
      {[...ids].map((id) => {
        const summary = stored?.games.find(({ gameId }) => gameId === id);
        const links = shelf.linksOf(id);
        return (
          <GameEntry
            key={id}
            gameId={id}
            isGone={!summary && isWhole && links.every(({ keptMs }) => keptMs < stored.askedMs)}
            isNew={id === created}
            origin={shelf.origin}
            forget={() => shelf.forget(id)}
            {...{ summary, links, onCreated }}
          />
        );
      })}
      {admin && stored?.more && (
        <button onClick={() => setPages(pages + 1)}>Show older games</button>
      )}
      <ErrorMessage text={error ? errorText(error) : undefined} />
    </section>
  );
}
