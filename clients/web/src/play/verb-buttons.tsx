// The orders that the selection can be given, and what its actions and markers mean.

import type { JSX } from "preact";
import { titled } from "../game/format";
import { meaningOf } from "../game/markers";
import { isReferee } from "../game/seat-context";
import { Checkbox } from "../ui/controls";
import { whyIdle } from "./able-units";
import { isAtTable } from "./by-hand";
import { focusMap } from "./controls";
import { useGame } from "./game";
import { PreferenceBox } from "./preferences";
import { retreatLabel } from "./standing-verbs";
import type { Verb } from "./verb";
import { moveLabel } from "./verbs";

export function VerbButton({ verb }: { verb: Verb }): JSX.Element {
  const { plotter, taps } = useGame();
  const shown = plotter.shown.value;
  const key = shown.verbs.indexOf(verb) + 1;
  const choose = (): void => {
    taps.choose((verbs) => verbs.find(({ label }) => label === verb.label));
    focusMap();
  };
  return (
    <button
      class={verb.label === retreatLabel ? "" : "promising"}
      aria-pressed={shown.verb === verb}
      aria-keyshortcuts={key < 10 ? String(key) : undefined}
      onClick={choose}
    >
      {key < 10 && <kbd aria-hidden="true">{key}</kbd>}
      {verb.label}
    </button>
  );
}

export function VerbButtons(): JSX.Element | null {
  const game = useGame();
  const { plotter } = game;
  const view = game.view.value;
  const [first, ...rest] = plotter.units.value;
  const verbs = plotter.shown.value.verbs.filter(({ label }) => label !== retreatLabel);
  if (!first || !isAtTable(game)) return null;
  const isIdle = verbs.length === 0 && !plotter.isAsking.value && !isReferee(view);
  return (
    <div class="row verbs" role="group" aria-label="Orders for the selection">
      {verbs.map((verb) => (
        <VerbButton key={verb.label} verb={verb} />
      ))}
      <span class="quiet">
        {isIdle && (rest.length > 0 && plotter.canOrder.value ? "None of them can act. " : "")}
        {isIdle && (!plotter.isGroup.value || !plotter.canOrder.value) && whyIdle(view, first)}
      </span>
    </div>
  );
}

/** As text, since a finger cannot hover. */
export function Meanings(): JSX.Element | null {
  const { plotter, briefing } = useGame();
  const markers = [...new Set(plotter.units.value.flatMap((unit) => unit.markers))]
    .flatMap((marker) => meaningOf(briefing, marker) ?? [])
    .map(({ name, text, until }) => ({ label: titled(name), meaning: `${text} ${until}`.trim() }));
  const entries = [...markers, ...plotter.shown.value.verbs].filter(({ meaning }) => meaning);
  if (entries.length === 0) return null;
  return (
    <dl class="glossary meanings">
      {entries.map(({ label, meaning }) => (
        <div>
          <dt>{label}</dt> <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}

export function MoveOptions(): JSX.Element | null {
  const { plotter, board, briefing, preferences } = useGame();
  const route = plotter.route.value;
  const ahead = briefing.rules?.facesTravel ? route?.straightOn() : undefined;
  const hasRoads =
    board.kind === "hex"
      ? board.chained.size > 0 ||
        board.map.grounds.some(({ terrain }) => terrain.includes(briefing.rules?.roadTerrain ?? ""))
      : !!briefing.rules?.roadTerrain;
  if (plotter.shown.value.verb?.label !== moveLabel) return null;
  const keepOffRoads = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    plotter.offRoad.value = currentTarget.checked;
    plotter.draft.value = undefined;
  };
  return (
    <div class="row">
      {ahead && (
        <button onClick={() => (plotter.draft.value = route?.draft(ahead))}>Straight on</button>
      )}
      {hasRoads && (
        <Checkbox
          label="Keep off the roads"
          checked={plotter.offRoad.value}
          onChange={keepOffRoads}
        />
      )}
      <PreferenceBox preference={preferences.movesOnDrop} />
    </div>
  );
}
