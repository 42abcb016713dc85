// Makes the next unit ready after an order, unless the player has gone on to something else.

import type { Unit } from "#wire/unit";
import { commands, isDeploying, isOnBoard } from "../game/seat-context";
import { boxContains, type XY } from "../map/geometry";
import { sleep } from "../net/patience";
import { type Dispatched, encounterIn } from "./dispatch";
import type { Game } from "./game";
import { hasMoreToDo, successorOf } from "./next-unit";
import { middleOf, placeOfStack, stacksOf } from "./stacks";
import { namedBy } from "./verb";
import { deployableAmong } from "./verbs";

const advancing = [
  "move",
  "march",
  "endMovement",
  "digIn",
  "fire",
  "barrage",
  "declareAttack",
  "act",
  "deploy",
];
/** Time to see what came of a shot or a meeting, before the map slides away from it. */
const lingerMs = 1200;
const glideMs = 280;
const marginPixels = 10;
/** The unit is brought to within this share of the map from its middle. */
const slack = 0.15;

export class Advance {
  /** Nothing in the view says which units their player has placed. */
  private readonly deployed = new Set<string>();

  constructor(private readonly game: Game) {}

  /** `ordered` are the selected units, as they were before the order. */
  async after({ answers }: Dispatched, ordered: Unit[]): Promise<void> {
    const { plotter, preferences, camera, mapTools, taps } = this.game;
    const kind = answers[0]?.order.case ?? "";
    if (kind === "deploy")
      for (const id of answers.flatMap(({ order }) => namedBy(order))) this.deployed.add(id);
    // Or the next tap on the map would plot the same order again.
    if (kind === "deploy" || kind === "editUnit") plotter.select([]);
    if (!advancing.includes(kind) || !preferences.advances.isOn.peek()) return;
    const [selected, transform] = [plotter.selected.peek(), camera.transform.peek()];
    const isUndisturbed = (): boolean =>
      plotter.selected.peek() === selected &&
      !(
        plotter.draft.peek() ??
        plotter.armed.peek() ??
        plotter.sent.peek() ??
        plotter.fault.peek()
      ) &&
      !taps.isPressed &&
      mapTools.tool.peek() === "orders";
    await plotter.answered(true);
    const isEventful = answers.some(({ answer }) => encounterIn(answer, this.game.view.peek()));
    const next = isUndisturbed() ? this.successor(kind, ordered, isEventful) : undefined;
    const point = next && this.pointOf(next);
    if (!point) return;
    if (!this.isInView(point) && (isEventful || kind === "barrage")) await sleep(lingerMs);
    if (!isUndisturbed()) return;
    plotter.makeReady(next);
    if (this.game.cursor.peek()) this.game.cursor.value = plotter.place.peek();
    if (!this.isInView(point) && camera.transform.peek() === transform) this.glideTo(point);
  }

  private successor(kind: string, ordered: Unit[], isEventful: boolean): Unit[] | undefined {
    const { plotter, board } = this.game;
    const view = this.game.view.peek();
    const [units, templates] = [plotter.units.peek(), plotter.ownTemplates.peek() ?? []];
    const waiting = plotter.unitsWaiting.peek();
    const isGroupDone = stacksOf(ordered).length > 1 && kind !== "act";
    const hasMetEnemy = isEventful && ["move", "march"].includes(kind);
    const stays = isGroupDone
      ? hasMetEnemy
      : units.some(({ id }) => waiting.has(id)) ||
        hasMoreToDo(view, board, units, templates, hasMetEnemy);
    if (stays || !plotter.canOrder.peek() || (kind === "deploy" && !isDeploying(view)))
      return undefined;
    const candidates = isDeploying(view)
      ? deployableAmong(view, view.units).filter(
          (unit) => isOnBoard(unit) && commands(view, unit) && !this.deployed.has(unit.id),
        )
      : view.units.filter(({ id }) => waiting.has(id));
    return successorOf(view, candidates, ordered, (stack) =>
      this.isInView(board.at(placeOfStack(stack))),
    );
  }

  private pointOf(units: Unit[]): XY {
    const { board } = this.game;
    return board.at(middleOf(stacksOf(units).map(placeOfStack), board));
  }

  private isInView(point: XY): boolean {
    const { camera } = this.game;
    const { x: right, y: bottom } = camera.size.peek();
    return boxContains({ left: 0, top: 0, right, bottom }, camera.toScreen(point), -marginPixels);
  }

  /** It slides, and keeps its scale, so that the player can follow where it has gone. */
  private glideTo(point: XY): void {
    const { camera, taps } = this.game;
    const [from, middle] = [camera.transform.peek(), camera.middle()];
    const size = camera.size.peek();
    const shiftOn = (axis: keyof XY): number => {
      const [whole, spared] = [middle[axis] - point[axis], (size[axis] * slack) / from.k];
      return Math.sign(whole) * Math.max(0, Math.abs(whole) - spared);
    };
    const startMs = performance.now();
    const isInstant = matchMedia("(prefers-reduced-motion: reduce)").matches;
    let last = from;
    const step = (): void => {
      if (camera.transform.peek() !== last || taps.isPressed) return;
      const share = isInstant ? 1 : Math.min((performance.now() - startMs) / glideMs, 1);
      const eased = 1 - (1 - share) ** 3;
      last = from.translate(shiftOn("x") * eased, shiftOn("y") * eased);
      camera.transform.value = last;
      if (share < 1) requestAnimationFrame(step);
    };
    step();
  }
}
