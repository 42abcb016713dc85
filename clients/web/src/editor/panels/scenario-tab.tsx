import type { JSX } from "preact";
import { Collapsible } from "../../ui/controls";
import { useEditor } from "../editor";
import { Commanders } from "./commander-fields";
import { CourierFields } from "./courier-fields";
import { KeyChoice, KeyMeasure, KeyText } from "./key-fields";
import { Sides } from "./side-fields";
import { WeatherFields } from "./weather-fields";

export function ScenarioTab(): JSX.Element {
  const editor = useEditor();
  const isFree = editor.draft.value.settings.free_play === true;
  return (
    <>
      <KeyText path={["title"]} />
      <KeyText path={["description"]} isLong />
      <div class="grid">
        <KeyMeasure path={["turns"]} usual={isFree ? "No limit" : editor.palette.briefing.turns} />
        <KeyChoice
          path={["play"]}
          usual="in-turn"
          options={[
            ["in-turn", "In turn"],
            ["at-once", "All at once"],
          ]}
        />
      </div>
      <Sides />
      <div class="folds">
        <WeatherFields />
        <Commanders />
        <CourierFields />
        <Collapsible title="Victory">
          <p class="quiet">
            A side scores the objectives that it holds at the end, which you put under Places. It
            may also break after so many losses: see More, under the side.
          </p>
          <KeyMeasure path={["victory", "losses_per_point"]} usual="Losses cost nothing" />
        </Collapsible>
      </div>
    </>
  );
}
