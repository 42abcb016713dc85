// A commander's form for a letter, and the way that its courier is to take.

import type { JSX } from "preact";
import type { Seat } from "#wire/briefing";
import { ownStaff } from "../game/commanders";
import { countOf, seatName } from "../game/format";
import { unitIn } from "../game/unit-index";
import { Arrow, Ring } from "../map/marks";
import { focusMap } from "./controls";
import { useGame } from "./game";
import { LetterForm, type WrittenLetter } from "./letter";
import { mostWaypoints } from "./post";

function Waypoints(): JSX.Element {
  const { post, board } = useGame();
  const [via, isPicking] = [post.via.value, post.isPicking.value];
  const toggle = (): void => {
    post.setPicking(!isPicking);
    if (!isPicking) focusMap();
  };
  return (
    <div class="row via" role="group" aria-label="By way of">
      {via.length > 0 && <span>By way of</span>}
      {via.map((place, index) => (
        <button
          type="button"
          aria-label={`Take ${board.nameOf(place)} off the way`}
          onClick={() => (post.via.value = via.filter((_, other) => other !== index))}
        >
          {board.nameOf(place)} ×
        </button>
      ))}
      {via.length < mostWaypoints && (
        <button type="button" aria-pressed={isPicking} onClick={toggle}>
          {via.length > 0 ? "And then…" : "By way of…"}
        </button>
      )}
    </div>
  );
}

export function LetterWriter({ readers }: { readers: Seat[] }): JSX.Element {
  const game = useGame();
  const { post, briefing } = game;
  const staff = ownStaff(game.view.value);
  const to = post.reader.value;
  const isTogether = staff?.together.includes(to) === true;
  const left = Math.max(0, (briefing.couriers?.letters ?? 0) - (staff?.written ?? 0));
  const send = async (letter: WrittenLetter): Promise<string | undefined> => {
    const via = isTogether ? [] : post.via.value;
    post.beingSent.value = letter.text;
    const fault = await game.send({ case: "letter", value: { ...letter, via } });
    post.beingSent.value = undefined;
    if (fault !== undefined) return fault;
    post.via.value = [];
    post.setPicking(false);
    return undefined;
  };
  return (
    <LetterForm
      label="Write a letter"
      briefing={briefing}
      memory={post.memory}
      readers={readers}
      to={to}
      choose={(reader) => (post.reader.value = reader)}
      mapLabel="Enclose my map"
      send={send}
    >
      {!isTogether && <Waypoints />}
      <p class="quiet" aria-live="polite">
        {isTogether ? (
          <>
            <bdi>{seatName(briefing, to)}</bdi> is with you, and reads it at once.
          </>
        ) : (
          "A courier sets out as the turn ends. You are not told if he arrives."
        )}{" "}
        {countOf(left, "letter")} left in this turn.
      </p>
    </LetterForm>
  );
}

/** The places that the courier is to ride by, on the map. */
export function CourierWay(): JSX.Element | null {
  const { post, board, view } = useGame();
  const via = post.isInHand.value ? post.via.value : [];
  const from = unitIn(view.value, ownStaff(view.value)?.headquarters)?.at;
  if (via.length === 0 || !from) return null;
  return (
    <>
      <Arrow through={[from, ...via].map((place) => board.at(place))} kind="via" />
      {via.map((place) => (
        <Ring at={place} kind="via solid" />
      ))}
    </>
  );
}
