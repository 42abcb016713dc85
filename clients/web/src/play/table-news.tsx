// What is said across the table, shown on the map so that it is not missed in another tab.

import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { linesAfter } from "../game/bookmark";
import { editText } from "../game/edits";
import type { LogLine } from "../game/log-line";
import { keyOf } from "../map/board";
import { FireMark, PointerMark } from "../map/callouts";
import { OnceButton } from "../ui/controls";
import { actsByHand, lastEdit, undo } from "./by-hand";
import { rollAgain } from "./dice";
import { useGame } from "./game";
import { ShownCounters } from "./log";

const newsMs = 9000;
const mostCallouts = 8;

/** This phase's declared fire, and the last place that was pointed at. */
export function Callouts(): JSX.Element {
  const { session } = useGame();
  const lines = useComputed(() => {
    const log = session.log.value;
    const ofPhase = log.slice(log.map(({ kind }) => kind).lastIndexOf("phase") + 1);
    const called = ofPhase.filter(({ callout }) => callout);
    const pointer = called.filter(({ callout }) => callout?.kind === "pointer").at(-1);
    const shown = called.filter((line) => line === pointer || line.callout?.kind === "fire");
    return [...new Map(shown.map((line) => [keyOf(line.at), line])).values()].slice(-mostCallouts);
  });
  return (
    <>
      {lines.value.map(({ at, callout, sequence }) => (
        <g key={sequence} class="callout">
          {callout?.kind === "fire" ? (
            <FireMark at={at} text={callout.text} radius={callout.radius} />
          ) : (
            <PointerMark at={at} text={callout?.text} />
          )}
        </g>
      ))}
    </>
  );
}

/** The latest news, for a few seconds. Taps go through it to the map. */
export function TableNews(): JSX.Element {
  const { session, view, camera, board, plotter, briefing } = useGame();
  const told = useRef(view.peek().sequence);
  const timer = useRef(0);
  const news = useSignal<LogLine[]>([]);
  useSignalEffect(() => {
    const { acted } = session.bookmark.value;
    const recent = linesAfter(session.log.value, told.current).slice(-50);
    // What comes of ending a phase is the account's to tell.
    const endsPhase = recent.some(({ kind }) => kind === "phase");
    const fresh = recent.filter(({ sequence, kind, isNews, callout }) => {
      const isOwnCombat = kind === "combat" && sequence === acted && !endsPhase;
      return isOwnCombat || (isNews && (briefing.freePlay || callout));
    });
    told.current = recent.at(-1)?.sequence ?? told.current;
    const last = fresh.at(-1);
    if (!last) return;

    news.value = [...news.peek(), ...fresh].slice(-2);
    clearTimeout(timer.current);
    timer.current = window.setTimeout(() => (news.value = []), newsMs);
    // The map must not slide from under an order that is being given.
    const isBusy = plotter.draft.peek() ?? plotter.armed.peek();
    const isOwn = last.sequence === session.lastAnswer.peek();
    if (last.callout && !isBusy && !isOwn) camera.reveal(board.at(last.at));
  });
  return (
    <div class="news" aria-live="polite">
      {news.value.map((line) => (
        <div key={`${line.sequence} ${line.text}`} class={line.kind}>
          {line.shown && <ShownCounters contents={line.shown} />}
          <span>
            {line.speaker && <b>{line.speaker}: </b>}
            {line.text}
          </span>
        </div>
      ))}
    </div>
  );
}

/** The two things that free play needs most often, whichever tab is open. */
export function HandTools(): JSX.Element | null {
  const game = useGame();
  const edit = lastEdit(game.view.value);
  const { count, sides } = game.dice.value;
  if (!actsByHand(game)) return null;
  return (
    <div class="hand toolbar" role="group" aria-label="By hand">
      <OnceButton
        disabled={!edit}
        title={edit && editText(game.briefing, edit)}
        act={() => undo(game)}
      >
        Undo
      </OnceButton>
      <OnceButton act={() => rollAgain(game)}>
        Roll {count}d{sides}
      </OnceButton>
    </div>
  );
}
