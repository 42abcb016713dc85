import type { JSX } from "preact";
import { Ending, type Result } from "#wire/view";
import { listed, resultText, sentence, sideName } from "../game/format";
import { useGame } from "./game";

function endingText({ ending }: Result, beaten: string): string {
  if (ending === Ending.AGREED) return "The players agreed on it.";
  if (ending === Ending.RULED) return "The referee ended the game.";
  if (ending === Ending.TURN_LIMIT || !beaten) return "The last turn has been played.";
  return `${beaten} ${ending === Ending.CONCEDED ? "conceded" : "broke"}.`;
}

function Outcome({ result }: { result: Result }): JSX.Element {
  const { briefing } = useGame();
  const beaten = listed(result.beaten.map((side) => sideName(briefing, side)));
  // Points that decided nothing could seem to contradict the result.
  const hasPoints = ![Ending.AGREED, Ending.RULED].includes(result.ending);
  const hasScores =
    hasPoints || result.scores.some(({ objectives, losses }) => objectives > 0 || losses > 0);
  return (
    <section aria-label="Result">
      <h2>{resultText(briefing, result)}</h2>
      {result.text && <p class="prose">{sentence(result.text)}</p>}
      <p>{endingText(result, beaten)}</p>
      {hasScores && (
        <table>
          <thead>
            <tr>
              <th>Side</th>
              <th>Objectives</th>
              <th>Losses</th>
              {hasPoints && <th>Points</th>}
            </tr>
          </thead>
          <tbody>
            {result.scores.map(({ side, objectives, losses, points }) => (
              <tr>
                <th>{sideName(briefing, side)}</th>
                <td>{objectives}</td>
                <td>{String(losses)}</td>
                {hasPoints && <td>{String(points)}</td>}
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

export function ResultPanel(): JSX.Element | null {
  const { result } = useGame().view.value;
  return result ? <Outcome result={result} /> : null;
}
