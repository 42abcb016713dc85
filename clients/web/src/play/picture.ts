import { effect, type Signal, signal } from "@preact/signals";
import type { Backdrop, Placement } from "../map/backdrop";
import { request } from "../net/http";
import type { Session } from "../net/session";

/**
 * Fetches the game's picture into `backdrop`. Play goes on without it, and a fetch that failed is
 * tried again with each new connection. Returns a function that stops the retries.
 */
export function fetchPicture(
  session: Session,
  placement: Placement,
  backdrop: Signal<Backdrop | undefined>,
): () => void {
  const { gameId, tokens } = session.link;
  const load = async (): Promise<void> => {
    const response = await request(`/v1/games/${gameId}/picture`, tokens[0] ?? "");
    const image = await createImageBitmap(await response.blob());
    backdrop.value = { image, placement, isShown: signal(true) };
  };
  return effect(() => {
    if (session.status.value !== "live" || backdrop.peek()) return;
    load().catch(() => console.warn("The map's picture cannot be shown."));
  });
}
