import { effect, type ReadonlySignal, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { noteFailure } from "../net/player-store";
import { isPersonal, useCompany } from "./company";
import { useGame } from "./game";
import { useStory } from "./story";

const gatherMs = 1000;
const glanceMs = 2000;
const signsOfLife = ["pointerdown", "pointermove", "keydown", "wheel", "click"];

/** True for a moment after each sign of life, since a page keeps the focus in an empty room. */
function watchLooking(until: AbortSignal): ReadonlySignal<boolean> {
  const looks = signal(false);
  let timer = 0;
  const note = (): void => {
    looks.value = !document.hidden && document.hasFocus();
    clearTimeout(timer);
    timer = window.setTimeout(() => (looks.value = false), glanceMs);
  };
  for (const event of signsOfLife)
    addEventListener(event, note, { signal: until, capture: true, passive: true });
  // Not captured, since the page moves the focus between its own parts.
  for (const event of ["focus", "blur", "visibilitychange"])
    addEventListener(event, note, { signal: until });
  note();
  return looks;
}

/** Tells the server how far the player has looked, so that no notice is sent of that. */
export function useSeen(): void {
  const { session, view } = useGame();
  const { chat } = useStory();
  const api = useCompany()?.api;
  useEffect(() => {
    if (!api || !isPersonal(session)) return undefined;
    const listeners = new AbortController();
    const looks = watchLooking(listeners.signal);
    let marks = { sequence: 0n, chatSequence: 0n };
    let hasFailed = false;
    let timer = 0;
    const post = (): void => {
      clearTimeout(timer);
      timer = 0;
      hasFailed = false;
      api.seen(session.link.gameId, marks).catch((error: unknown) => {
        hasFailed = true;
        noteFailure(error);
      });
    };
    const stop = effect(() => {
      const chatSequence = chat.readUpTo.value;
      if (!looks.value || !session.isOpen() || chatSequence === undefined) return;
      const hasRead = chatSequence !== marks.chatSequence;
      const { sequence } = view.value;
      if (!hasRead && sequence === marks.sequence && !hasFailed) return;
      marks = { sequence, chatSequence };
      // The player may go straight on to My games, which counts what is unread.
      if (hasRead) post();
      else timer ||= window.setTimeout(post, gatherMs);
    });
    return () => {
      stop();
      listeners.abort();
      clearTimeout(timer);
    };
  }, [api, session, view, chat]);
}
