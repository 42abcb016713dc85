// What is printed on a counter's faces.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { faceOfUnit } from "../../map/faces";
import { Collapsible, ErrorMessage } from "../../ui/controls";
import { errorText } from "../../ui/hooks";
import { Counter } from "../../ui/pictures";
import { counterPictureOf, withFacePicture } from "../draft/counter-pictures";
import { type Item, tableOf, withChanges } from "../draft/draft";
import { faceChanges, faceValuesOf } from "../draft/faces";
import { pathOf } from "../draft/paths";
import { type TomlTable, textIn } from "../draft/toml";
import { useEditor } from "../editor";
import { Choice, Entry, FileField, keyed } from "./fields";

const mostFaces = 8;

const faceName = (face: number): string => ["Front", "Back"][face] ?? `Face ${face + 1}`;

export function FactorsEntry({ item, face }: { item: Item; face: number }): JSX.Element {
  const unit = tableOf(useEditor().draft.value, item);
  return (
    <Entry
      label={face === 0 ? "Factors" : `${faceName(face)} factors`}
      path={face < 2 ? pathOf(item, face === 0 ? "factors" : "back_factors") : undefined}
      value={faceValuesOf(unit, "factors")[face]}
      edit={(draft, text) =>
        withChanges(draft, item, faceChanges(tableOf(draft, item), "factors", face, text))
      }
    />
  );
}

function Face({ unit, item, face }: { unit: TomlTable; item: Item; face: number }): JSX.Element {
  const editor = useEditor();
  const [fault, setFault] = useState<string>();
  const drawn = editor.units.value[item.index];
  const picture = faceValuesOf(unit, "picture")[face];
  const load = async (file: File): Promise<void> => {
    try {
      const packed = { name: file.name, base64: await counterPictureOf(file.name, file) };
      editor.change((draft) => withFacePicture(draft, item.index, face, packed));
      setFault(undefined);
    } catch (error) {
      setFault(errorText(error));
    }
  };
  return (
    <div class="face" {...keyed(pathOf(item, face === 0 ? "picture" : "back_picture"))}>
      {drawn && <Counter face={faceOfUnit(editor.briefing.value, { ...drawn, face })} />}
      <div>
        <FileField label={`${faceName(face)} picture`} accept="image/*" onFiles={load} />
        <ErrorMessage text={fault} />
        {picture && (
          <button onClick={() => editor.set(item, faceChanges(unit, "picture", face, undefined))}>
            Remove {picture}
          </button>
        )}
        {face > 1 && <FactorsEntry item={item} face={face} />}
      </div>
    </div>
  );
}

export function FaceFields({ unit, item }: { unit: TomlTable; item: Item }): JSX.Element {
  const editor = useEditor();
  const count = Math.max(
    faceValuesOf(unit, "factors").length,
    faceValuesOf(unit, "picture").length,
  );
  const faces = (length: number): number[] => Array.from({ length }, (_, face) => face);
  return (
    <Collapsible title="Pictures, and more faces">
      {/* One more than it has, to be filled in. */}
      {faces(Math.max(2, count < mostFaces ? count + 1 : count)).map((face) => (
        <Face key={face} unit={unit} item={item} face={face} />
      ))}
      {(count > 1 || unit.face !== undefined) && (
        <Choice
          label="Starts with"
          path={pathOf(item, "face")}
          value={textIn(unit.face ?? 1)}
          options={faces(Math.max(count, 1)).map((face) => [
            String(face + 1),
            `${faceName(face)} up`,
          ])}
          commit={(face) => editor.set(item, { face: face === "1" ? undefined : Number(face) })}
        />
      )}
    </Collapsible>
  );
}
