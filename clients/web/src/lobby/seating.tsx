// Who takes each seat of a game that is about to start.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import { seatName, sideName } from "../game/format";
import { refereeName } from "../game/seat-context";
import type { HostApi } from "../net/http";
import { playerApi } from "../net/player-store";
import { attempt } from "../player/attempt";
import { Checkbox, Field, Form } from "../ui/controls";
import { startGame, type Taker } from "./start-game";

interface SeatingProps {
  api: HostApi;
  scenario: string | Blob;
  briefing: Briefing;
  onCreated: (gameId: string) => void;
}

function adviceOnReferee(api: HostApi, briefing: Briefing, needsReferee: boolean): string {
  if (needsReferee) return "This scenario needs one.";
  if (!api.isAdmin) return "With no referee, nobody can look in on another's seat.";
  return `${briefing.freePlay ? "Free play needs none. " : ""}Without one, each link is a single-use invitation, so you cannot look in on another player.`;
}

function faultIn(takers: Map<string, Taker>, api: HostApi): string | undefined {
  if (takers.has(refereeName)) return undefined;
  const chosen = [...takers.values()];
  const sharers = chosen.filter((taker) => taker === "hot-seat").length;
  const hasMe = chosen.includes("me");
  const how = api.isAdmin ? "" : ", and be the referee";
  // Me is never part of a hot-seat link.
  if (sharers === 1 && hasMe) return `To share a screen, choose hot-seat for your seat too${how}.`;
  return api.isAdmin || hasMe ? undefined : "Choose Me for one seat, or be the referee.";
}

export function Seating({ api, scenario, briefing, onCreated }: SeatingProps): JSX.Element {
  const needsReferee = briefing.review || briefing.rules?.refereeCombat === true;
  const [isSending, setSending] = useState(false);
  const [wantsReferee, setWantsReferee] = useState(false);
  const [chosen, setChosen] = useState<Record<string, Taker>>({});
  const [ownSeat, setOwnSeat] = useState(briefing.seats[0]?.name);
  const refereed = needsReferee || wantsReferee;
  // A player's game has a referee only if that player is it.
  const isReferee = refereed && !api.isAdmin;
  const maySit = playerApi.value !== undefined && !isReferee;
  const takerOf = (seat: string): Taker =>
    maySit && seat === ownSeat ? "me" : (chosen[seat] ?? "link");
  const choose = (seat: string, taker: Taker): void => {
    if (taker === "me") setOwnSeat(seat);
    else if (seat === ownSeat) setOwnSeat(undefined);
    setChosen({ ...chosen, [seat]: taker === "me" ? "link" : taker });
  };
  const start = async (): Promise<string | undefined> => {
    const takers = new Map(briefing.seats.map(({ name }) => [name, takerOf(name)]));
    if (isReferee) takers.set(refereeName, "me");
    const fault = faultIn(takers, api);
    if (fault) return fault;
    setSending(true);
    const failure = await attempt(() =>
      startGame(api, { scenario, briefing, takers, refereed }).then(onCreated),
    );
    setSending(false);
    return failure;
  };
  return (
    <Form label="Seats" class="grid" submit={start}>
      {briefing.seats.map(({ name, side, displayName }) => (
        <Field
          label={
            seatName(briefing, name) +
            (name === side && !displayName ? "" : ` (${sideName(briefing, side)})`)
          }
        >
          <select
            name={`seat ${name}`}
            value={takerOf(name)}
            onChange={({ currentTarget }) => choose(name, currentTarget.value as Taker)}
          >
            {maySit && <option value="me">Me</option>}
            <option value="link">A person, by a link</option>
            <option value="hot-seat">A person, hot-seat</option>
            <option value="open">Open to anyone</option>
            <option value="bot">The bot</option>
          </select>
        </Field>
      ))}
      <div class="wide">
        <Checkbox
          name="referee"
          label={
            api.isAdmin ? "With a referee, who sees everything" : "I referee, and see everything"
          }
          checked={refereed}
          disabled={needsReferee}
          onChange={() => setWantsReferee(!wantsReferee)}
        />
        <p class="quiet">{adviceOnReferee(api, briefing, needsReferee)}</p>
      </div>
      <button class="primary">Start the game</button>
      <span class="quiet" aria-live="polite">
        {isSending && "Starting…"}
      </span>
    </Form>
  );
}
