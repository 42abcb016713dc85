import { signal, useComputed } from "@preact/signals";
import type { Backdrop } from "../map/backdrop";
import { placementOf, stretched } from "./draft/picture";
import type { Editor } from "./editor";

export function useBackdrop({ draft, board, tool, showsPicture }: Editor): Backdrop | undefined {
  const picture = useComputed(() => draft.value.picture);
  const isAligning = useComputed(() => tool.value?.key === "align");
  return useComputed(() => {
    if (!picture.value) return undefined;
    const { image } = picture.value;
    return isAligning.value
      ? { image, placement: stretched, isShown: signal(true), hidesTerrain: true }
      : {
          image,
          placement: placementOf(picture.value, board.value) ?? stretched,
          isShown: showsPicture,
        };
  }).value;
}
