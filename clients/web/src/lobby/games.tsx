import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import type { GameSummary } from "#wire/lobby";
import type { AdminApi } from "../net/http";
import { deadTokens } from "../net/link-check";
import { forgetLink, saveSharedOrigin, savedLinks } from "../net/link-store";
import { forgetOrders } from "../net/order-store";
import { forgetReadMarks } from "../net/read-marks";
import { ErrorMessage, Field } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { GameEntry } from "./game-entry";

const isLoopback = (host: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(host);

function useSummaries(
  admin: AdminApi | undefined,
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

export function Games({
  admin,
  addresses,
  created,
  onCreated,
}: {
  admin?: AdminApi;
  addresses?: string[];
  created?: string;
  onCreated: (gameId: string) => void;
}): JSX.Element | null {
  const [kept, setKept] = useState(savedLinks);
  // A check of links ends by setting this.
  useLayoutEffect(() => deadTokens.subscribe(() => setKept(savedLinks())), []);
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
  const isWhole = stored !== undefined && !stored.more;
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
          forgetReadMarks(id);
          setKept(savedLinks());
        };
        return (
          <GameEntry
            key={id}
            gameId={id}
            isGone={!summary && isWhole && links.every(({ keptMs }) => keptMs < stored.askedMs)}
            isNew={id === created}
            {...{ summary, links, origin, forget, onCreated }}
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
