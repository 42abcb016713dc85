// The links that this browser keeps, and the address at which others can open them.

import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { deadTokens } from "../net/link-check";
import { forgetLink, type SavedLink, saveSharedOrigin, savedLinks } from "../net/link-store";
import { forgetOrders } from "../net/order-store";
import { forgetReadMarks } from "../net/read-marks";
import { forgetUnsentLetters } from "../net/unsent-letter";
import { Field } from "../ui/controls";

export interface Shelf {
  links: SavedLink[];
  /** The referee's comes last. */
  linksOf: (gameId: string) => SavedLink[];
  /** With the game's unsent orders and read marks. */
  forget: (gameId: string) => void;
  origin: string;
  addressChooser: JSX.Element | undefined;
}

const isLoopback = (host: string): boolean =>
  /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(host);

function useOrigin(addresses: string[] | undefined): Pick<Shelf, "origin" | "addressChooser"> {
  const [address, setAddress] = useState<string>();
  // A link to localhost is of no use on anyone else's phone.
  const choices = isLoopback(location.hostname) ? addresses : undefined;
  const host = address ?? choices?.[0];
  const origin = host ? `${location.protocol}//${host}:${location.port}` : location.origin;
  useLayoutEffect(() => {
    if (addresses) saveSharedOrigin(origin);
  }, [addresses, origin]);
  if (!choices || choices.length === 1) return { origin, addressChooser: undefined };
  const addressChooser =
    choices.length === 0 ? (
      <p class="quiet">
        Only this computer can reach this server. For players on your network, start it with{" "}
        <code>--listen 0.0.0.0:8420</code>.
      </p>
    ) : (
      <Field label="Players reach this computer at">
        <select value={host} onChange={({ currentTarget }) => setAddress(currentTarget.value)}>
          {choices.map((each) => (
            <option>{each}</option>
          ))}
        </select>
      </Field>
    );
  return { origin, addressChooser };
}

/** `addresses` are the server's own, which only the admin is told. */
export function useShelf(addresses: string[] | undefined): Shelf {
  const [, redraw] = useState({});
  // A check of links ends by setting this.
  useLayoutEffect(() => deadTokens.subscribe(() => redraw({})), []);
  const links = savedLinks();
  const linksOf = (id: string): SavedLink[] =>
    links
      .filter(({ gameId }) => gameId === id)
      .sort((a, b) => Number(a.isReferee) - Number(b.isReferee));
  const forget = (id: string): void => {
    linksOf(id).forEach(forgetLink);
    forgetOrders(id);
    forgetReadMarks(id);
    forgetUnsentLetters(id);
    redraw({});
  };
  return { links, linksOf, forget, ...useOrigin(addresses) };
}
