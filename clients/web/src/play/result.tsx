import type { JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Result } from "#wire/view";
import { resultText, sentence, sideName } from "../game/format";
import { colourOf } from "../map/sides";
import { Rematch } from "../seats/rematch";
import { CompanyContext } from "./company";
import { useGame } from "./game";
import { PlayAgain } from "./play-again";
import { type Camp, campsIn, isByPoints, pointsText, reasonsFor, type SideScore } from "./score";
import { useStory } from "./story";

const signed = (points: number): string => (points > 0 ? "+" : "") + pointsText(points);

function SideRows({ score, hasWon }: { score: SideScore; hasWon: boolean }): JSX.Element {
  const { briefing } = useGame();
  const { side, lines, points, fate } = score;
  return (
    <>
      <tr class={hasWon ? "total won" : "total"}>
        <th scope="row">
          <i style={{ background: colourOf(briefing, side) }} />
          {sideName(briefing, side)} {fate && <small>{fate}</small>}
        </th>
        <td>{pointsText(points)}</td>
      </tr>
      {lines.map((line) => (
        <tr>
          <th scope="row">{line.text}</th>
          <td>{line.points !== undefined && signed(line.points)}</td>
        </tr>
      ))}
    </>
  );
}

function ScoreTable({ camps }: { camps: Camp[] }): JSX.Element {
  const { lossesPerPoint } = useGame().briefing;
  return (
    <table class="score" aria-label="Points">
      {lossesPerPoint > 0 && (
        <caption>Each full {lossesPerPoint} strength lost costs a point.</caption>
      )}
      {camps.map(({ name, sides, total, hasWon }) => (
        <tbody>
          {sides.map((score) => (
            <SideRows score={score} hasWon={hasWon && score.fate === undefined} />
          ))}
          {sides.length > 1 && (
            <tr class="total">
              <th scope="row">{name}, as allies</th>
              <td>{pointsText(total)}</td>
            </tr>
          )}
        </tbody>
      ))}
    </table>
  );
}

function Outcome({ result }: { result: Result }): JSX.Element {
  const { briefing, view, session } = useGame();
  const story = useStory();
  const { company, list } = useContext(CompanyContext);
  const playsByLink = session.link.tokens.length > 0 && !session.onlyWatches && !list?.isLoading;
  const [isOpen, setOpen] = useState(true);
  const camps = campsIn(briefing, result, view.value.turn?.resigned ?? []);
  const hasScores =
    isByPoints(result) ||
    result.scores.some(({ objectives, losses }) => objectives > 0 || losses > 0);
  return (
    <section class={story.beats.value ? "result yielding" : "result"} aria-label="Result">
      <header>
        <h2>
          <button class="plain" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {resultText(briefing, result)}
          </button>
        </h2>
        {company ? <Rematch {...company} /> : playsByLink && <PlayAgain />}
      </header>
      {isOpen && (
        <div class="reckoning" role="group" aria-label="How it adds up" tabIndex={0}>
          {result.text && <p class="prose">{sentence(result.text)}</p>}
          <p>{reasonsFor(briefing, result, camps).join(" ")}</p>
          {hasScores && <ScoreTable camps={camps} />}
        </div>
      )}
    </section>
  );
}

export function ResultPanel(): JSX.Element | null {
  const { result } = useGame().view.value;
  return result ? <Outcome result={result} /> : null;
}
