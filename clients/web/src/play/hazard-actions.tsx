// Laying and lifting a player's hazards.

import type { JSX } from "preact";
import type { Hazard, Place } from "#wire/board";
import type { Zone } from "#wire/briefing";
import { hazardsAt, stocksOf } from "../game/hazards";
import { isDeploying, isOnBoard, isReferee } from "../game/seat-context";
import { hazardName } from "../game/table-talk";
import { type Board, samePlace } from "../map/board";
import { boxContains } from "../map/geometry";
import {
  Checkbox,
  Collapsible,
  Field,
  Form,
  type FormValues,
  NumberField,
  OnceButton,
} from "../ui/controls";
import { actsByHand, isAtTable } from "./by-hand";
import { useGame } from "./game";

function isInZone(board: Board, { hexes, from, to }: Zone, place: Place): boolean {
  if (board.kind === "hex") return hexes.some((hex) => samePlace(hex, place));
  const [{ x: left, y: top }, { x: right, y: bottom }] = [board.at(from), board.at(to)];
  return boxContains({ left, top, right, bottom }, board.at(place));
}

/**
 * A button for each hazard that can be lifted from the place, or laid there from a stock. `base`
 * is that of a model there, which stops as soon as its edge meets a hazard.
 */
export function HazardButtons({
  place,
  base = 0,
}: {
  place: Place;
  base?: number;
}): JSX.Element | null {
  const game = useGame();
  const { board, briefing, plotter } = game;
  const view = game.view.value;
  if (!isAtTable(game) || isReferee(view)) return null;
  const here = hazardsAt(view, (at) => board.distance(at, place));
  const slack = board.kind === "table" && base > 0 ? base / 2 + board.map.step : 0;
  const near = hazardsAt(view, (at) => board.distance(at, place) - slack);
  const isBeside = (at: Place, radius = 0): boolean =>
    view.units.some(
      (unit) =>
        isOnBoard(unit) &&
        unit.at &&
        board.distance(unit.at, at) <=
          (board.kind === "hex" ? 1 : 3 * board.map.step + unit.base / 2 + radius),
    );
  const hasStockOf = (name: string): boolean =>
    view.hazards.some(
      (each) => !each.at && each.side === briefing.seat?.side && each.name === name,
    );
  const mayLift = ({ side, name, at, radius }: Hazard): boolean =>
    side === briefing.seat?.side
      ? actsByHand(game) || (isDeploying(view) && plotter.canOrder.value && hasStockOf(name))
      : actsByHand(game) && isBeside(at ?? place, radius);
  const mayLay = (): boolean =>
    plotter.canOrder.value &&
    (isBeside(place) ||
      (isDeploying(view) && briefing.zones.some((zone) => isInZone(board, zone, place))));
  const stocks = stocksOf(view).filter(() => actsByHand(game) || mayLay());
  const lay = ({ name, radius, alarm }: Hazard): void =>
    void plotter.give(
      { case: "placeHazard", value: { hazard: { name, radius, alarm, at: place } } },
      place,
    );
  return (
    <div class="row">
      {near.filter(mayLift).map((hazard) => (
        <OnceButton
          act={() => void plotter.give({ case: "removeHazard", value: { hazard } }, place)}
        >
          Lift {hazardName(view, hazard)}
        </OnceButton>
      ))}
      {stocks
        .filter(({ name, side }) => !here.some((each) => each.name === name && each.side === side))
        .map((stock) => (
          <OnceButton key={stock.name} class="promising" act={() => lay(stock)}>
            Lay {stock.name} ({stock.stock} left)
          </OnceButton>
        ))}
    </div>
  );
}

/** In free play, a hazard needs no stock. */
export function NewHazard({ place }: { place: Place }): JSX.Element {
  const game = useGame();
  const { board } = game;
  const lay = (values: FormValues): Promise<string | undefined> => {
    const [name, radius] = [values.text("name").trim(), values.number("radius")];
    const hazard = { name, radius, alarm: values.has("alarm"), at: place };
    return game.send({ case: "placeHazard", value: { hazard } });
  };
  return (
    <Collapsible title="Lay a hazard in secret">
      <Form label="New hazard" class="grid" submit={lay}>
        <Field label="What it is">
          <input name="name" defaultValue="Minefield" maxLength={64} autocomplete="off" required />
        </Field>
        {board.kind === "table" && (
          <NumberField label="Its radius" name="radius" value={board.map.step} step="any" />
        )}
        <div class="wide">
          <Checkbox name="alarm" label="Tell me when an enemy runs into it" />
        </div>
        <button>Lay it here</button>
      </Form>
    </Collapsible>
  );
}
