import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameSummary } from "#wire/lobby";
import { endlessTurns, listed } from "../game/format";
import type { AdminApi } from "../net/http";
import { pruneLinks } from "../net/link-check";
import { forgetLink, saveSharedOrigin, type SavedLink, savedLinks } from "../net/link-store";
import { pathOf } from "../net/links";
import { forgetOrders } from "../net/order-store";
import { ConfirmButton, ErrorMessage, Field } from "../ui/controls";
import { saveFile } from "../ui/files";
import { errorText, useLoaded } from "../ui/hooks";
import { Share } from "../ui/share";

const isLoopback = (host: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(host);

function progressOf({ over, winners, turn, turns, changedMs }: GameSummary): string {
  const when = new Date(Number(changedMs)).toLocaleString([], {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const result = winners.length > 0 ? `Won by ${listed(winners)}` : "Drawn";
  const outOf = turns === endlessTurns ? "" : ` of ${turns}`;
  return `${over ? result : turn ? `Turn ${turn}${outOf}` : "Deploying"} · ${when}`;
}

interface EntryProps {
  title: string;
  summary?: GameSummary;
  links: SavedLink[];
  origin: string;
  isNew: boolean;
  forget: () => void;
  /** The remembered links may have changed. */
  reload: () => void;
}

function Entry({ title, summary, links, origin, isNew, forget, reload }: EntryProps): JSX.Element {
  const ref = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (!isNew) return;
    ref.current?.focus();
    ref.current?.parentElement?.scrollIntoView({ block: "center" });
  }, [isNew]);
  const [hasLostLinks, setHasLostLinks] = useState(false);
  const check = async (): Promise<void> => {
    const tokens = [...new Set(links.flatMap((link) => link.tokens))];
    const good = await pruneLinks(links[0]?.gameId ?? "", tokens);
    if (good.length === tokens.length) return;
    setHasLostLinks(true);
    reload();
  };
  const save = (): void =>
    saveFile(
      "vedette-links.txt",
      new Blob([`${title}\n`, ...links.map((link) => `${link.label}: ${origin}${pathOf(link)}\n`)]),
    );
  return (
    <details
      open={isNew || (!summary && links.length === 1)}
      onToggle={({ currentTarget }) => currentTarget.open && void check()}
    >
      <summary ref={ref}>
        <strong>{title || "Untitled"}</strong> <small>{summary && progressOf(summary)}</small>
      </summary>
      {hasLostLinks && (
        <p role="status">
          A link that this browser kept no longer opens the game: it has been replaced or withdrawn.
          The referee can make a player a new one.
        </p>
      )}
      {links.map((link) => (
        <Share label={link.label} url={origin + pathOf(link)} path={pathOf(link)} />
      ))}
      {links.length === 0 ? (
        <p>
          This browser has none of its links, and the server keeps only their hashes. Open a link
          here once, and it will be listed. The game's referee can replace a player's.
        </p>
      ) : (
        <div class="row">
          <p class="quiet">Whoever has a link has the seat. Only this browser keeps them.</p>
          <button onClick={save}>Save as a file</button>
          <ConfirmButton
            label="Forget these links"
            warning="The game goes on, but this browser can no longer open it."
            act={forget}
          />
        </div>
      )}
    </details>
  );
}

function useSummaries(
  admin: AdminApi | undefined,
  pages: number,
): { value?: { games: GameSummary[]; more: boolean }; error?: unknown } {
  return useLoaded(
    useCallback(async () => {
      const all = { games: [] as GameSummary[], more: admin !== undefined };
      for (let page = 0; admin && all.more && page < pages; page++) {
        const { games, more } = await admin.games(all.games.at(-1)?.gameId);
        Object.assign(all, { games: [...all.games, ...games], more });
      }
      return all;
    }, [admin, pages]),
  );
}

export function Games({
  admin,
  addresses,
  created,
}: {
  admin?: AdminApi;
  addresses?: string[];
  created?: string;
}): JSX.Element | null {
  const [kept, setKept] = useState(savedLinks);
  const [pages, setPages] = useState(1);
  const [address, setAddress] = useState<string>();
  const { value: stored, error } = useSummaries(admin, pages);
  // A link to localhost is of no use on anyone else's phone.
  const choices = isLoopback(location.hostname) ? addresses : undefined;
  const host = address ?? choices?.[0];
  const origin = host ? `${location.protocol}//${host}:${location.port}` : location.origin;
  useLayoutEffect(() => {
    if (addresses) saveSharedOrigin(origin);
  }, [addresses, origin]);
  const ids = new Set(
    [...(stored?.games ?? []), ...[...kept].reverse()].map(({ gameId }) => gameId),
  );
  if (ids.size === 0) return <ErrorMessage text={error ? errorText(error) : undefined} />;
  return (
    <section class="card games" aria-label="Games">
      <h2>Games</h2>
      {choices?.length === 0 && (
        <p class="quiet">
          Only this computer can reach this server. For players on your network, start it with{" "}
          <code>--listen 0.0.0.0:8420</code>.
        </p>
      )}
      {choices && choices.length > 1 && (
        <Field label="Players reach this computer at">
          <select value={host} onChange={({ currentTarget }) => setAddress(currentTarget.value)}>
            {choices.map((each) => (
              <option>{each}</option>
            ))}
          </select>
        </Field>
      )}
      {[...ids].map((id) => {
        const summary = stored?.games.find(({ gameId }) => gameId === id);
        const links = kept
          .filter(({ gameId }) => gameId === id)
          .sort((a, b) => Number(a.isReferee) - Number(b.isReferee));
        const forget = (): void => {
          links.forEach(forgetLink);
          forgetOrders(id);
          setKept(savedLinks());
        };
        return (
          <Entry
            key={id}
            title={summary?.title ?? links[0]?.title ?? ""}
            summary={summary}
            links={links}
            origin={origin}
            isNew={id === created}
            forget={forget}
            reload={() => setKept(savedLinks())}
          />
        );
      })}
      {stored?.more && <button onClick={() => setPages(pages + 1)}>Show older games</button>}
      <ErrorMessage text={error ? errorText(error) : undefined} />
    </section>
  );
}
