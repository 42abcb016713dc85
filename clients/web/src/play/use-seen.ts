import { effect, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { noteFailure } from "../net/player-store";
import { isPersonal, useCompany } from "./company";
import { useGame } from "./game";
import { useStory } from "./story";

const gatherMs = 1000;

const isLooking = (): boolean => !document.hidden && document.hasFocus();

/** Tells the server how far the player has looked, so that no notice is sent of that. */
export function useSeen(): void {
  const { session, view } = useGame();
  const { chat } = useStory();
  const api = useCompany()?.api;
  useEffect(() => {
    if (!api || !isPersonal(session)) return undefined;
    const looks = signal(isLooking());
    const listeners = new AbortController();
    for (const event of ["focus", "blur", "visibilitychange"])
      addEventListener(event, () => (looks.value = isLooking()), { signal: listeners.signal });
    let marks = { sequence: 0n, chatSequence: 0n };
    let timer = 0;
    const post = (): void => {
      clearTimeout(timer);
      timer = 0;
      api.seen(session.link.gameId, marks).catch(noteFailure);
    };
    const stop = effect(() => {
      const chatSequence = chat.readUpTo.value;
      if (!looks.value || !session.isOpen() || chatSequence === undefined) return;
      const hasRead = chatSequence !== marks.chatSequence;
      marks = { sequence: view.value.sequence, chatSequence };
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
