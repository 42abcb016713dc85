// A change of rules is tried first, since a draft whose rules the server refuses cannot be opened.

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { listed, spaced } from "../../game/format";
import { ErrorMessage } from "../../ui/controls";
import type { Draft, Edit } from "../draft/draft";
import { fitted, ruleNamesOf } from "../draft/own-rules";
import { useEditor } from "../editor";
import { reasonsIn } from "../faults";
import type { Palette } from "../palette";

/** `tidied` may first take out of the draft what the new rules lack. */
type RuleChange = (
  edit: Edit,
  tidied?: (draft: Draft, palette: Palette) => Draft,
) => Promise<boolean>;

function noteOf({ kept, lost }: { kept: string[]; lost: string[] }): string {
  const named = (names: string[]): string => listed(names.map(spaced));
  return [
    kept.length > 0 && `These rules lack ${named(kept)}, which the scenario now has as its own.`,
    lost.length > 0 &&
      `The map has lost its ${named(lost)}, which they lack. Undo brings all back.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Also gives what to show of the last one's outcome. */
export function useRuleChange(): [RuleChange, JSX.Element] {
  const editor = useEditor();
  const [outcome, setOutcome] = useState<{ note?: string; fault?: string }>({});
  const queue = useRef(Promise.resolve(true));
  const attempt: RuleChange = async (edit, tidied = (draft) => draft) => {
    try {
      const old = editor.palette.briefing.rules;
      const palette = await editor.palettes.load(edit(editor.finish()));
      const whole = (draft: Draft): ReturnType<typeof fitted> =>
        fitted(tidied(edit(draft), palette), old, { ...palette, rules: palette.briefing.rules });
      const result = whole(editor.draft.peek());
      await editor.palettes.load(result.draft);
      editor.change((draft) => whole(draft).draft);
      setOutcome({ note: noteOf(result) });
      return true;
    } catch (error) {
      // The first is enough: the rest are mostly the same lack, at other rules.
      setOutcome({ fault: reasonsIn(error, ruleNamesOf(edit(editor.draft.peek())))[0] });
      return false;
    }
  };
  return [
    // One at a time, so that each is tried on the outcome of the last.
    (edit, tidied) => (queue.current = queue.current.then(() => attempt(edit, tidied))),
    <div aria-live="polite">
      <ErrorMessage text={outcome.fault} />
      {outcome.note && <p class="quiet">{outcome.note}</p>}
    </div>,
  ];
}
