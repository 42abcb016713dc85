import { effect, type Signal, signal } from "@preact/signals";
import type { Picture } from "#wire/board";
import type { Backdrop } from "../map/backdrop";
import type { FacePictures } from "../map/face-pictures";
import { TiledPicture } from "../map/tiles";
import { request } from "../net/http";
import { credentialOf } from "../net/links";
import type { Session } from "../net/session";

/**
 * Fetches the game's picture into `backdrop`, whole or by tiles. Play goes on without it, and a
 * fetch that failed is tried again. Returns a function that stops that.
 */
export function fetchPicture(
  session: Session,
  picture: Picture,
  backdrop: Signal<Backdrop | undefined>,
): () => void {
  const { link } = session;
  const load = async (query = ""): Promise<ImageBitmap> => {
    const response = await request(`/v1/games/${link.gameId}/picture${query}`, credentialOf(link));
    return createImageBitmap(await response.blob());
  };
  const show = (image: Backdrop["image"]): void => {
    backdrop.value = { image, placement: picture, isShown: signal(true) };
  };
  if (picture.tileSize > 0) {
    const tiled = new TiledPicture(picture, (name) => load(`?tile=${name}`));
    show(tiled);
    return () => tiled.close();
  }
  return effect(() => {
    if (session.status.value !== "live" || backdrop.peek()) return;
    load().then(show, () => console.warn("The map's picture cannot be shown."));
  });
}

/**
 * A face that was refused may be given once the view has changed. Returns a function that forgets
 * them all, so that none outlasts a handover.
 */
export function keepFaces(session: Session, faces: FacePictures): () => void {
  const stop = effect(() => {
    if (session.isOpen() && session.view.value) faces.retry();
  });
  return () => {
    stop();
    faces.close();
  };
}
