// Says what areas stand on.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { areaName, doubtAbout, plainShare, supportOf } from "../draft/footing";
import { keywordIn } from "../draft/toml";
import { useEditor } from "../editor";

/** The selected area if its footing is in doubt, and any level that is sunk into another. */
export function FootingDoubts(): JSX.Element {
  const editor = useEditor();
  const { areas } = editor.draft.value;
  const { raised } = editor.palette;
  const doubts = useMemo(
    () => areas.map((_, index) => doubtAbout(areas, raised, index)),
    [areas, raised],
  );
  const selected = editor.selectedIn("areas")?.index;
  return (
    <ul class="doubts" aria-live="polite">
      {doubts.map((doubt, index) => {
        const isLevel = raised.includes(keywordIn(areas[index]?.terrain));
        if (!doubt || (index !== selected && !(isLevel && doubt.share >= plainShare))) return null;
        const below = supportOf(areas, index);
        return (
          <li>
            <button class="link" onClick={() => editor.select({ list: "areas", index })}>
              {areaName(areas, index)} is {Math.round(doubt.share * 100)}% over{" "}
              {areaName(areas, doubt.over)}, and stands on{" "}
              {below === doubt.over ? "it" : areaName(areas, below)}.
            </button>
          </li>
        );
      })}
    </ul>
  );
}
