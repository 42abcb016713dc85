import type { JSX } from "preact";
import { Review } from "#wire/desk";
import type { Snapshot } from "#wire/view";
import { isDeploying, isReferee, phaseKeyOf, waitsForNews } from "../game/seat-context";
import {
  moveSuffix,
  countOf,
  endlessTurns,
  seatName,
  sentence,
  spaced,
  titled,
  unitsNamed,
} from "../game/format";
import { colourOf } from "../map/sides";
import { ConfirmButton } from "../ui/controls";
import { Logo } from "../ui/pictures";
import { Clock } from "./clock";
import { type Game, useGame } from "./game";
import { MyGamesLink, NextGame, Opponents } from "./other-games";
import { usePageTitle } from "./page-title";
import { PassScreen } from "./pass-screen";
import type { Plotter } from "./plotter";
import { type Prompt, promptFor } from "./prompt";
import { WaitButton } from "./wait";

function turnText(view: Snapshot): string {
  const { briefing, turn, result } = view;
  if (result) return "Game over";
  if (waitsForNews(view)) return `As of ${turn?.number ? `turn ${turn.number}` : "deployment"}`;
  if (!turn?.number) return "Deployment";
  const last = briefing?.turns === endlessTurns ? "" : ` of ${briefing?.turns ?? 0}`;
  return `Turn ${turn.number}${last}${moveSuffix(turn)}`;
}

export function Header(): JSX.Element {
  const { briefing, view, replayed } = useGame();
  const live = view.value;
  const shown = replayed.value ?? live;
  const { turn, result } = shown;
  const { name = "", side = "" } = briefing.seat ?? {};
  const isOnPhase = (index: number): boolean =>
    !isDeploying(shown) && !result && !waitsForNews(shown) && index === turn?.phaseIndex;
  return (
    <header class="masthead">
      <a href="/" aria-label="Lobby">
        <Logo />
      </a>
      <h1>{briefing.title || "Vedette"}</h1>
      <span class="seat" style={{ background: colourOf(briefing, side) }}>
        {seatName(briefing, name)}
      </span>
      <Opponents />
      <span class="turn">{turnText(shown)}</span>
      <ol class="phases" aria-label="Phases">
        {briefing.phases.map((phase, index) => (
          <li aria-current={isOnPhase(index) ? "step" : undefined}>{titled(phase.name)}</li>
        ))}
      </ol>
      <span class="conditions">
        {turn?.conditions
          .map((each) =>
            ["weather", "light"].includes(each.name)
              ? titled(each.value)
              : `${titled(each.name)}: ${spaced(each.value)}`,
          )
          .join(" · ")}
      </span>
      {live.turn && !live.result && !waitsForNews(live) && <Clock turn={live.turn} />}
      <MyGamesLink />
    </header>
  );
}

/** What ending the phase now would leave undone. */
function undoneIn({ plotter, briefing, post }: Game): string | undefined {
  const idle = briefing.freePlay ? 0 : plotter.unitsWaiting.value.size;
  const unspent = idle > 0 && `${countOf(idle, "unit")} can still act.`;
  return (
    [plotter.unconfirmed.value, post.unsent.value, unspent].filter(Boolean).join(" ") || undefined
  );
}

function NextStep(): JSX.Element | null {
  const game = useGame();
  const { plotter, session, view, isReplaying, briefing } = game;
  const next = session.handover.value;
  const isBusy =
    session.outbox.size.value > 0 || session.status.value !== "live" || !!plotter.sent.value;
  if (next !== undefined) {
    return (
      <ConfirmButton
        class="primary"
        label={`Hand over to ${seatName(briefing, next)}`}
        warning={undefined}
        act={() => session.drawCurtain()}
      />
    );
  }
  if (view.value.result)
    return (
      <button class="primary" onClick={() => (isReplaying.value = true)}>
        Watch the replay
      </button>
    );
  if (isReferee(view.value) && !session.onlyWatches && view.value.desk?.review === Review.WAITING) {
    return (
      <ConfirmButton
        class="primary"
        label="Release the phase"
        warning={plotter.unconfirmed.value}
        disabled={isBusy}
        act={() => void plotter.release()}
      />
    );
  }
  if (!plotter.canOrder.value) return null;
  return (
    <ConfirmButton
      class="primary"
      key={phaseKeyOf(view.value)}
      label="End phase"
      warning={undoneIn(game)}
      disabled={isBusy || !plotter.knowsEveryUnit.value}
      act={() => void plotter.endPhase()}
    />
  );
}

function adviceOnOrders(plotter: Plotter, view: Snapshot): string | undefined {
  const progress = plotter.progress.value;
  const { verb } = plotter.shown.value;
  if (progress) return `${progress.answered} of ${progress.of} orders are given.`;
  if (plotter.isDragging.value) return "Let go where it should end. Escape gives it up.";
  if (plotter.prospect.value?.refusal !== undefined)
    return "That cannot be done. Pick another place.";
  if (plotter.draft.value) return "Confirm the order, or pick another place.";
  if (plotter.isGathering.value)
    return "Pick your units, or drag a box round them. Then pick where they go, or an order.";
  const [first] = plotter.units.value;
  if (first && verb?.hint && plotter.wasMadeReady.value) {
    const name = plotter.isGroup.value ? first.formation : unitsNamed(view, plotter.selected.value);
    return `${sentence(`Next: ${name}`)} ${verb.hint}`;
  }
  const isDone =
    plotter.canOrder.value &&
    plotter.knowsEveryUnit.value &&
    plotter.unitsWaiting.value.size === 0 &&
    !isDeploying(view) &&
    !view.briefing?.freePlay;
  if (!isDone || plotter.armed.value) return verb?.hint;
  if (plotter.templates.value.some(({ kind }) => kind === "assault"))
    return (
      verb?.hint ?? "Resolve your declared attacks in Orders, or end the phase to resolve them all."
    );
  return `No unit is waiting for an order. ${verb?.hint ? "End the phase, or go on with this one." : "End the phase when you are ready."}`;
}

function currentPrompt({ view, session, plotter, mapTools, post }: Game): Prompt {
  if (session.handover.value !== undefined) {
    return {
      headline: "Your phase is over",
      advice: "Read what has come in, and then hand over.",
      isUrgent: true,
    };
  }
  const prompt = promptFor(view.value, session.onlyWatches);
  if (post.isPicking.value)
    return { ...prompt, advice: "Pick a place for the courier to ride by. Escape gives it up." };
  if (mapTools.tool.value !== "orders")
    return {
      ...prompt,
      advice: "Drag from a unit to a place. Choose Orders to go back to giving them.",
    };
  return { ...prompt, advice: adviceOnOrders(plotter, view.value) ?? prompt.advice };
}

export function PromptBar(): JSX.Element {
  const game = useGame();
  const { headline, advice, isUrgent } = currentPrompt(game);
  const fault = game.plotter.fault.value;
  usePageTitle(isUrgent);
  return (
    <section class={`prompt ${isUrgent ? "urgent" : ""}`} aria-label="What to do next">
      <p>
        <strong role="status">{headline}</strong>{" "}
        {fault && !fault.at ? (
          <span class="fault" role="alert">
            {fault.text}
          </span>
        ) : (
          <span>{advice}</span>
        )}
      </p>
      {game.plotter.progress.value && <button onClick={() => game.plotter.cancel()}>Stop</button>}
      {game.plotter.unitsToAct.value.size > 0 && !game.plotter.progress.value && (
        <button class="optional" onClick={() => game.selectNextUnit()}>
          Next unit
        </button>
      )}
      <PassScreen />
      <NextGame />
      <WaitButton warning={undoneIn(game)} />
      <NextStep />
    </section>
  );
}
