// Hot-seat: keeps the last player's map from staying behind, in the browser's history or in a
// forgotten tab.

/** To the game's other tabs. */
let channel: BroadcastChannel | undefined;

/** Drops the curtain in the game's other tabs, so that only one shows a map. */
export const announceLift = (): void => channel?.postMessage("lifted");

/** Shows a hot-seat page. `show` starts it from the curtain, and `clear` leaves nothing of it. */
export function showGuarded(gameId: string, show: () => void, clear: () => void): void {
  const enter = (): void => {
    channel = new BroadcastChannel(`hot-seat/${gameId}`);
    channel.onmessage = () => {
      clear();
      show();
    };
    show();
  };
  // Back shows a cached page before any script runs, so it must be empty when it is left.
  addEventListener("pagehide", () => {
    channel?.close();
    clear();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && enter());
  enter();
}
