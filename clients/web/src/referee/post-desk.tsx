// The referee's view of the post, in a game with couriers.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Letter } from "#wire/post";
import { colleaguesOf } from "../game/commanders";
import { seatName } from "../game/format";
import { useGame } from "../play/game";
import { LetterForm } from "../play/letter";
import { Collapsible, Field } from "../ui/controls";
import { CourierCard } from "./courier-card";
import { FiledLetters, Paged } from "./post-lists";
import { playerSeats, playingSeats } from "./seats";

function Forgery(): JSX.Element | null {
  const game = useGame();
  const { briefing, forgery } = game;
  const seats = playingSeats(game.view.value);
  const readersOf = (writer: string) =>
    colleaguesOf(briefing, writer).filter(({ name }) => seats.some((each) => each.name === name));
  const writers = seats.filter(({ name }) => readersOf(name).length > 0);
  const from = (writers.find(({ name }) => name === forgery.value.from) ?? writers[0])?.name;
  if (from === undefined) return null;
  const readers = readersOf(from);
  const to = (readers.find(({ name }) => name === forgery.value.to) ?? readers[0])?.name ?? "";
  return (
    <Collapsible title="Forge a letter">
      <Field label="As if from">
        <select
          value={from}
          onChange={({ currentTarget }) => (forgery.value = { from: currentTarget.value, to })}
        >
          {writers.map(({ name }) => (
            <option value={name}>{seatName(briefing, name)}</option>
          ))}
        </select>
      </Field>
      <LetterForm
        label="Forge a letter"
        briefing={briefing}
        memory={game.memoryOf("forgery")}
        readers={readers}
        to={to}
        choose={(reader) => (forgery.value = { from, to: reader })}
        mapLabel="Enclose that commander's map"
        send={(letter) => game.send({ case: "letter", value: { ...letter, from } })}
      >
        <p class="quiet">It sets out from the supposed writer, who is not told.</p>
      </LetterForm>
    </Collapsible>
  );
}

export function PostDesk(): JSX.Element {
  const { briefing, view, session } = useGame();
  const [seat, setSeat] = useState("");
  const concerns = (letter: Letter | undefined): boolean =>
    seat === "" || [letter?.from, letter?.to, letter?.readBy].includes(seat);
  const couriers = view.value.couriers.filter(({ letter }) => concerns(letter));
  const letters = view.value.letters.filter(concerns);
  const canHandle = !session.onlyWatches && !view.value.result;
  return (
    <div class="post-desk">
      <Field label="Whose letters">
        <select value={seat} onChange={({ currentTarget }) => setSeat(currentTarget.value)}>
          <option value="">Everyone's</option>
          {playerSeats(briefing).map(({ name }) => (
            <option value={name}>{seatName(briefing, name)}</option>
          ))}
        </select>
      </Field>
      {canHandle && <Forgery />}
      <section aria-label="On their way">
        <h3>On their way: {couriers.length}</h3>
        <Paged items={couriers}>
          {(courier) => (
            <CourierCard
              key={`${courier.id} ${courier.orderId}`}
              briefing={briefing}
              courier={courier}
              canHandle={canHandle}
            />
          )}
        </Paged>
      </section>
      <section aria-label="Arrived, captured or lost">
        <h3>Arrived, captured or lost: {letters.length}</h3>
        <FiledLetters briefing={briefing} letters={letters} />
      </section>
    </div>
  );
}
