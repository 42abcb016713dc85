import type { JSX } from "preact";
import { Review } from "#wire/desk";
import { isDeploying, isReferee, phaseKeyOf } from "../game/seat-context";
import { moveSuffix, countOf, endlessTurns, seatName, spaced, titled } from "../game/format";
import { colourOf } from "../map/sides";
import { ConfirmButton } from "../ui/controls";
import { Logo } from "../ui/pictures";
import { Clock } from "./clock";
import { type Game, useGame } from "./game";
import { usePageTitle } from "./page-title";
import { PassScreen } from "./pass-screen";
import { type Prompt, promptFor } from "./prompt";

export function Header(): JSX.Element {
  const { briefing, view, replayed } = useGame();
  const live = view.value;
  const shown = replayed.value ?? live;
  const { turn, result } = shown;
  const { name = "", side = "" } = briefing.seat ?? {};
  const isOnPhase = (index: number): boolean =>
    !isDeploying(shown) && !result && index === turn?.phaseIndex;
  return (
    <header class="masthead">
      <a href="/" aria-label="Lobby">
        <Logo />
      </a>
      <h1>{briefing.title || "Vedette"}</h1>
      <span class="seat" style={{ background: colourOf(briefing, side) }}>
        {seatName(briefing, name)}
      </span>
      <span class="turn">
        {result
          ? "Game over"
          : turn?.number
            ? `Turn ${turn.number}${briefing.turns === endlessTurns ? "" : ` of ${briefing.turns}`}${moveSuffix(turn)}`
            : "Deployment"}
      </span>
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
      {live.turn && !live.result && <Clock turn={live.turn} />}
    </header>
  );
}

function NextStep(): JSX.Element | null {
  const { plotter, session, view, isReplaying, briefing } = useGame();
  const next = session.handover.value;
  const isBusy = session.outbox.size.value > 0 || session.status.value !== "live";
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
  const idle = view.value.units.filter(
    ({ id, markers }) => plotter.unitsToAct.value.has(id) && !markers.includes("moved"),
  );
  const unlisted = plotter.listsEveryUnit.value
    ? undefined
    : "Some units may be able to act still.";
  const unspent =
    idle.length > 0 && !briefing.freePlay
      ? `${countOf(idle.length, "unit")} can still act.`
      : unlisted;
  const warning = [plotter.unconfirmed.value, unspent].filter(Boolean).join(" ") || undefined;
  return (
    <ConfirmButton
      class="primary"
      key={phaseKeyOf(view.value)}
      label="End phase"
      warning={warning}
      disabled={isBusy}
      act={() => void plotter.endPhase()}
    />
  );
}

function currentPrompt({ view, session, plotter, mapTools }: Game): Prompt {
  if (session.handover.value !== undefined) {
    return {
      headline: "Your phase is over",
      advice: "Read what has come in, and then hand over.",
      isUrgent: true,
    };
  }
  const prompt = promptFor(view.value, session.onlyWatches);
  if (mapTools.tool.value !== "orders")
    return {
      ...prompt,
      advice: "Drag from a unit to a place. Choose Orders to go back to giving them.",
    };
  if (plotter.draft.value)
    return { ...prompt, advice: "Confirm the order, or pick another place." };
  return { ...prompt, advice: plotter.verb.value?.hint ?? prompt.advice };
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
      {game.plotter.unitsToAct.value.size > 0 && (
        <button class="optional" onClick={() => game.selectNextUnit()}>
          Next unit
        </button>
      )}
      <PassScreen />
      <NextStep />
    </section>
  );
}
