// How a result adds up, in words.

import type { Briefing } from "#wire/briefing";
import { Ending, type Result, type Score } from "#wire/view";
import { listed, placeName, sideName } from "../game/format";
import { areFriends } from "../game/seat-context";

export interface ScoreLine {
  text: string;
  points?: number;
}

export interface SideScore {
  side: string;
  lines: ScoreLine[];
  points: number;
  /** Set if it broke or conceded, which word. */
  fate?: string;
}

/** A side and its allies. */
export interface Camp {
  name: string;
  sides: SideScore[];
  /** An ally that has resigned adds nothing. */
  total: number;
  hasWon: boolean;
}

/** Whether the points had any part in the result. */
export const isByPoints = ({ ending }: Result): boolean =>
  ![Ending.AGREED, Ending.RULED].includes(ending);

export const pointsText = (points: number): string => String(points).replace("-", "−");

function objectiveLines(briefing: Briefing, { held, objectives }: Score): ScoreLine[] {
  const named = held
    .flatMap((index) => briefing.objectives[index] ?? [])
    .map(({ name, at, points }) => ({
      text: `Holds ${name.replace(/^The /, "the ") || placeName(at, briefing)}`,
      points,
    }));
  if (named.length > 0 || briefing.objectives.length === 0) return named;
  // A game that an earlier version ended has only the sum.
  return [{ text: objectives > 0 ? "Objectives held" : "Holds no objective", points: objectives }];
}

function lossLine({ lossesPerPoint }: Briefing, { losses, points, objectives }: Score): ScoreLine {
  const text = losses > 0 ? `Lost ${String(losses)} strength` : "No losses";
  return lossesPerPoint > 0 ? { text, points: Number(points) - objectives } : { text };
}

/** `resigned` is the last turn's. The winners are first, and then the highest totals. */
export function campsIn(briefing: Briefing, result: Result, resigned: string[]): Camp[] {
  const fateOf = (side: string): string | undefined => {
    if (!result.beaten.includes(side)) return undefined;
    return resigned.includes(side) || result.ending !== Ending.BROKEN ? "conceded" : "broke";
  };
  const scores = result.scores.map((score) => ({
    side: score.side,
    lines: [...objectiveLines(briefing, score), lossLine(briefing, score)],
    points: Number(score.points),
    fate: fateOf(score.side),
  }));
  return scores
    .map(({ side }) => scores.filter((other) => areFriends(briefing, side, other.side)))
    .filter(([first], index) => first === scores[index])
    .map((sides) => {
      const playing = sides.filter(({ fate }) => fate !== "conceded");
      return {
        name: listed(sides.map(({ side }) => sideName(briefing, side))),
        sides,
        total: (playing.length > 0 ? playing : sides).reduce((sum, { points }) => sum + points, 0),
        hasWon: sides.some(({ side }) => result.winners.includes(side)),
      };
    })
    .sort((a, b) => Number(b.hasWon) - Number(a.hasWon) || b.total - a.total);
}

const cannotWin = ({ sides }: Camp): boolean =>
  sides.some(({ fate }) => fate === "broke") || sides.every(({ fate }) => fate === "conceded");

/** Sentences: why the game ended, and whatever the points alone would not explain. */
export function reasonsFor(briefing: Briefing, result: Result, camps: Camp[]): string[] {
  if (result.ending === Ending.AGREED) return ["The players agreed on it, whatever the points."];
  if (result.ending === Ending.RULED) return ["The referee ended the game, whatever the points."];
  const reasons = result.ending === Ending.TURN_LIMIT ? ["The last turn has been played."] : [];
  const [best, second] = camps.filter((camp) => !cannotWin(camp));
  for (const camp of camps) {
    for (const { side, fate } of camp.sides) {
      const how = fate === "broke" ? "broke under heavy losses" : fate;
      if (how) reasons.push(`${sideName(briefing, side)} ${how}.`);
    }
    if (cannotWin(camp) && camp.total >= (best?.total ?? -Infinity))
      reasons.push(`So ${camp.name} cannot win, whatever the points.`);
  }
  if (best && best.total === second?.total) reasons.push("A tie for the most points is a draw.");
  return reasons;
}
