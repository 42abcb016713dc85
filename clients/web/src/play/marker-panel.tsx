// Markers on the selected counters, in free play.

import type { JSX } from "preact";
import type { Unit } from "#wire/unit";
import { capitalised } from "../game/format";
import { isFreeText, markerText, sightMarkers } from "../game/markers";
import { Checkbox, Collapsible, Form, type FormValues, OnceButton } from "../ui/controls";
import { useGame } from "./game";

type List = "markers" | "shownMarkers";

export function MarkerPanel(): JSX.Element {
  const game = useGame();
  const { briefing, plotter } = game;
  const units = plotter.units.value;
  const mark = async (list: List, marker: string, isOn: boolean): Promise<string | undefined> => {
    const change = (unit: Unit): Promise<string | undefined> => {
      const names = isOn ? [...unit[list], marker] : unit[list].filter((each) => each !== marker);
      return game.send({ case: "editUnit", value: { id: unit.id, [list]: { names } } });
    };
    const toChange = units.filter((unit) => unit[list].includes(marker) !== isOn);
    return (await Promise.all(toChange.map(change))).find(Boolean);
  };
  const toggle = async (list: List, marker: string, isOn: boolean): Promise<void> => {
    const text = await mark(list, marker, isOn);
    plotter.fault.value = text ? { text, at: undefined } : undefined;
  };
  // Spelt exactly as the rules do, a note such as "attack" would be their marker, which others see.
  const asNote = (text: string): string => (isFreeText(briefing, text) ? text : capitalised(text));
  const add = (values: FormValues): Promise<string | undefined> =>
    values.has("shown")
      ? mark("shownMarkers", values.text("text").trim(), true)
      : mark("markers", asNote(values.text("text").trim()), true);
  const texts = (list: List): string[] => [...new Set(units.flatMap((unit) => unit[list]))];
  const written: [List, string][] = [
    ...texts("markers")
      .filter((marker) => isFreeText(briefing, marker))
      .map((marker): [List, string] => ["markers", marker]),
    ...texts("shownMarkers").map((marker): [List, string] => ["shownMarkers", marker]),
  ];
  return (
    <>
      <div class="row markers" role="group" aria-label="Markers">
        {sightMarkers(briefing).map((marker) => {
          const isOn = units.every(({ markers }) => markers.includes(marker));
          return (
            <OnceButton aria-pressed={isOn} act={() => void toggle("markers", marker, !isOn)}>
              {capitalised(markerText(marker))}
            </OnceButton>
          );
        })}
        {written.map(([list, marker]) => (
          <OnceButton
            key={list + marker}
            class="written"
            act={() => void toggle(list, marker, false)}
          >
            <span class="unseen">Take off</span> {marker}{" "}
            <small>{list === "markers" ? "private" : "shown"}</small>{" "}
            <span aria-hidden="true">×</span>
          </OnceButton>
        ))}
      </div>
      <Collapsible title="Write a marker">
        <Form label="New marker" class="say" clears memory={game.memoryOf("marker")} submit={add}>
          <input
            name="text"
            aria-label="Marker"
            placeholder="Disrupted"
            maxLength={64}
            pattern=".*\S.*"
            autocomplete="off"
            required
          />
          <button>Mark</button>
          <Checkbox name="shown" label="Shown to an enemy that can read the counter" />
        </Form>
      </Collapsible>
    </>
  );
}
