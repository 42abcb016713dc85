import { useEffect } from "preact/hooks";
import type { Editor } from "../editor";
import { pathText } from "../key-labels";

const controls = "input, select, textarea, button, summary";

/** Unfolds and focuses the control that a picked fault is about, or else the nearest to it. */
export function useSought({ sought }: Editor): void {
  const path = sought.value;
  useEffect(() => {
    const panel = document.querySelector<HTMLElement>(".editor [role=tabpanel]");
    if (!path || !panel) return;
    const marked = [...panel.querySelectorAll<HTMLElement>("[data-path]")];
    const found = path
      .map((_, cut) => pathText(path.slice(0, path.length - cut)))
      .map((text) => marked.find(({ dataset }) => dataset.path === text))
      .find(Boolean);
    const control = found?.matches(controls) ? found : found?.querySelector<HTMLElement>(controls);
    for (
      let fold = control?.closest("details");
      fold;
      fold = fold.parentElement?.closest("details")
    )
      fold.open = true;
    (control ?? panel).focus({ preventScroll: true });
    control?.scrollIntoView({ block: "center" });
    sought.value = undefined;
  }, [sought, path]);
}
