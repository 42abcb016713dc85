// The Key's part for what the rules add: actions and markers.

import type { JSX } from "preact";
import type { Action, MarkerMeaning, Rules } from "#wire/briefing";
import { listed, spaced, titled } from "../game/format";

const effects = new Map([
  ["smoke", "Lays smoke."],
  ["light", "Lights up the ground."],
  ["search", "Searches for a hidden unit."],
  ["examine", "Examines an enemy counter."],
]);

/** A rule file need not have a sentence for it. */
function actionText({ text, does, marks, traits }: Action): string {
  if (text) return text;
  const what = effects.get(does) ?? `Marks the unit as ${spaced(marks)}.`;
  return traits.length > 0 ? `${what} For ${listed(traits.map(spaced), Infinity)}.` : what;
}

/** The marker for having done an action says nothing that the action does not. */
const isWorthListing = ({ name }: MarkerMeaning): boolean => !name.startsWith("used-");

export function RulesKey({ rules }: { rules: Rules }): JSX.Element {
  const markers = rules.markerMeanings
    .filter(isWorthListing)
    .sort((a, b) => Number(a.builtIn) - Number(b.builtIn));
  return (
    <>
      {rules.actions.length > 0 && (
        <>
          <h3>Actions</h3>
          <dl class="glossary">
            {rules.actions.map((action) => (
              <div>
                <dt>{titled(action.name)}</dt> <dd>{actionText(action)}</dd>
              </div>
            ))}
          </dl>
        </>
      )}
      {markers.length > 0 && (
        <>
          <h3>Markers</h3>
          <dl class="glossary">
            {markers.map(({ name, text, until }) => (
              <div>
                <dt>{titled(name)}</dt>{" "}
                <dd>
                  {text} <span class="quiet">{until}</span>
                </dd>
              </div>
            ))}
          </dl>
        </>
      )}
    </>
  );
}
