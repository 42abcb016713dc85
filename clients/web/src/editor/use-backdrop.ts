import { useComputed } from "@preact/signals";
import type { Backdrop } from "../map/backdrop";
import { placementOf, stretched } from "./draft/picture";
import type { Editor } from "./editor";

export function useBackdrop({ draft, board, showsPicture }: Editor): Backdrop | undefined {
  const picture = useComputed(() => draft.value.picture);
  return useComputed(
    () =>
      picture.value && {
        image: picture.value.image,
        placement: placementOf(picture.value, board.value) ?? stretched,
        isShown: showsPicture,
      },
  ).value;
}
