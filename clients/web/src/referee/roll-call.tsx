import type { JSX } from "preact";
import type { Staff } from "#wire/post";
import { listed, seatName, unitName } from "../game/format";
import { unitIn } from "../game/unit-index";
import { useGame } from "../play/game";
import { Collapsible } from "../ui/controls";
import { hasLeft, playerSeats, standingOf } from "./seats";

function Headquarters({ staff }: { staff: Staff | undefined }): JSX.Element {
  const game = useGame();
  const unit = unitIn(game.view.value, staff?.headquarters);
  if (!staff || !unit) return <>Has no headquarters on the board.</>;
  const company = staff.together.map((name) => seatName(game.briefing, name));
  return (
    <>
      {company.length > 0 && `Together with ${listed(company)}. `}
      <button class="link" onClick={() => game.show(unit.at)}>
        With <bdi>{unitName(unit)}</bdi> at {game.board.nameOf(unit.at)}.
      </button>
    </>
  );
}

/** What each seat is doing and where it is, if the bar's dots cannot say it all. */
export function RollCall(): JSX.Element | null {
  const { briefing, view } = useGame();
  const { waiting, staffs } = view.value;
  if (!briefing.couriers && waiting.length === 0) return null;
  const waits = waiting.length > 0 ? `: ${waiting.length} waiting for news` : "";
  return (
    <Collapsible title={`The seats${waits}`}>
      <ul class="roll-call" aria-label="The seats">
        {playerSeats(briefing).map((seat) => (
          <li key={seat.name}>
            <b>
              <bdi>{seatName(briefing, seat.name)}</bdi>
            </b>{" "}
            {standingOf(view.value, seat).text}.{" "}
            {briefing.couriers && !hasLeft(view.value, seat) && (
              <Headquarters staff={staffs.find((each) => each.seat === seat.name)} />
            )}
          </li>
        ))}
      </ul>
    </Collapsible>
  );
}
