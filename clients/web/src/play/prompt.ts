import { Review } from "#wire/desk";
import type { Snapshot } from "#wire/view";
import {
  activities,
  awaitedSeats,
  hasResigned,
  hasRetired,
  isAwaited,
  isDeploying,
  isReferee,
  playsFreely,
  sealsOrders,
  waitsUntil,
} from "../game/seat-context";
import { heirOf, isCommander } from "../game/commanders";
import { stocksOf } from "../game/hazards";
import { countOf, inTurn, listed, resultText, seatName, sideName } from "../game/format";

/** Whose turn it is, and what to do next. */
export interface Prompt {
  headline: string;
  advice: string;
  isUrgent?: boolean;
}

const activityPhrases: Record<string, string> = {
  move: "move",
  fire: "fire",
  barrage: "lay a barrage",
  "declare-attack": "attack",
};

function forReferee(view: Snapshot): Prompt {
  const pending = view.desk?.pending.length ?? 0;
  if (pending > 0)
    return {
      headline: "Your ruling",
      advice: `Settle ${countOf(pending, "combat")} at the desk.`,
      isUrgent: true,
    };
  if (view.desk?.review === Review.WAITING) {
    return {
      headline: "Your review",
      advice: "Look over each seat's draft, correct the board, and release the phase.",
      isUrgent: true,
    };
  }
  const names = awaitedSeats(view)
    .filter(({ name }) => !view.waiting.some(({ seat }) => seat === name))
    .map(({ name }) => seatName(view.briefing, name));
  return {
    headline: `Waiting for ${listed(names) || "news"}`,
    advice: "Select any unit to change it, or an empty place to add one.",
  };
}

function forWaiting(view: Snapshot): Prompt {
  const { briefing, turn } = view;
  const advice = "Meanwhile you can use the sight tool, and set standing orders.";
  if (turn?.side && turn.side !== briefing?.seat?.side)
    return { headline: `Waiting for ${sideName(briefing, turn.side)}`, advice };
  // A commander is not told which colleagues have ended the phase.
  const colleagues = isCommander(view) ? [] : awaitedSeats(view);
  const others = [
    ...colleagues.map(({ name }) => seatName(briefing, name)),
    ...(turn?.side && !isCommander(view) ? [] : ["the other players"]),
  ];
  const needsReferee = briefing?.review === true || briefing?.rules?.refereeCombat === true;
  const who = [listed(others), needsReferee || others.length === 0 ? "the referee" : ""]
    .filter(Boolean)
    .join(" or ");
  return { headline: `Waiting for ${who}`, advice: `You have ended this phase. ${advice}` };
}

function forNews({ briefing, turn }: Snapshot, until: number, onlyWatches: boolean): Prompt {
  const limit = until <= (briefing?.turns ?? 0) ? `, or for turn ${until}` : "";
  const stands = `The game goes on, but this map stays as it was ${inTurn(turn?.number ?? 0)}.`;
  const advice = `${stands} ${onlyWatches ? "You are watching." : "To give orders, stop waiting."}`;
  return { headline: `Waiting for news${limit}`, advice };
}

function forFreePlay(view: Snapshot): Prompt {
  const { briefing, turn } = view;
  const sealed = sealsOrders(view) ? " Moves are sealed until the phase ends." : "";
  if (isAwaited(view)) {
    const advice = `Play by your own rules, and then end the phase.${sealed}${stockAdvice(view)}`;
    return { headline: "Your turn", advice, isUrgent: true };
  }
  const isOthers = turn?.side && turn.side !== briefing?.seat?.side;
  return {
    headline: isOthers ? `${sideName(briefing, turn.side)} to play` : "You have ended this phase",
    advice: `You can still retreat, flip, show and roll.${sealed}${stockAdvice(view)}`,
  };
}

function forResigned(view: Snapshot): Prompt {
  const heir = hasRetired(view) && heirOf(view, view.briefing?.seat?.name ?? "");
  if (!heir || view.turn?.resigned.includes(view.briefing?.seat?.side ?? ""))
    return { headline: "Your side has resigned", advice: "The other sides play on." };
  const advice = `${seatName(view.briefing, heir)} has your formations, and the game goes on.`;
  return { headline: "You have resigned", advice };
}

function stockAdvice(view: Snapshot): string {
  const stocks = stocksOf(view).map(({ name, stock }) => `${name} (${stock} left)`);
  return stocks.length > 0 ? ` Pick a place to lay ${listed(stocks)}.` : "";
}

export function promptFor(view: Snapshot, onlyWatches: boolean): Prompt {
  const { briefing, turn, result } = view;
  if (result)
    return {
      headline: resultText(briefing, result),
      advice: "The replay shows what each side thought, beside what was there.",
    };
  const until = waitsUntil(view);
  if (until !== undefined) return forNews(view, until, onlyWatches);
  if (turn?.paused && isReferee(view) && !onlyWatches) {
    return isAwaited(view)
      ? forReferee(view)
      : { headline: "Paused", advice: "Resume play at the desk." };
  }
  if (turn?.paused) {
    return {
      headline: "Paused",
      advice: briefing?.refereed
        ? "The referee has stopped play."
        : "Play starts once every invitation is taken up.",
    };
  }
  if (onlyWatches)
    return {
      headline: turn?.side ? `${sideName(briefing, turn.side)} to play` : "All sides to play",
      advice: "You are watching.",
    };
  if (isReferee(view)) return forReferee(view);
  if (hasResigned(view)) return forResigned(view);
  if (playsFreely(view) && !isDeploying(view)) return forFreePlay(view);
  if (!isAwaited(view)) return forWaiting(view);
  if (isDeploying(view)) {
    const hasAny = briefing?.zones.some(({ setup }) => setup === "secret");
    const advice = hasAny
      ? "Select a unit and pick its place in the marked zone. Then end the phase."
      : "Your units are already placed. End the phase when you are ready.";
    return { headline: "Deploy your units", advice: advice + stockAdvice(view), isUrgent: true };
  }
  const verbs = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(
    activities(view).flatMap((each) => activityPhrases[each] ?? []),
  );
  const sealed = sealsOrders(view) ? " Orders are sealed until the phase ends." : "";
  return {
    headline: "Your turn",
    advice: `${verbs ? `Select a unit to ${verbs}, or end` : "End"} the phase.${sealed}`,
    isUrgent: true,
  };
}
