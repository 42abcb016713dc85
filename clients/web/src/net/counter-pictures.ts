import type { PictureSource } from "../map/face-pictures";
import type { Session } from "./session";

/** Asks as the session's own seat, so the referee gets every picture in any side's view. */
export const picturesFrom =
  (session: Pick<Session, "ask">): PictureSource =>
  async (ids) => {
    const reply = (await session.ask({ case: "pictures", value: { ids } }))?.kind;
    if (reply?.case !== "pictures") return { files: new Map() };
    const { pictures, more } = reply.value;
    const last = ids.indexOf(pictures.at(-1)?.id ?? "");
    return {
      files: new Map(
        pictures.map(({ id, data, mediaType }) => [
          id,
          new Blob([data.slice()], { type: mediaType }),
        ]),
      ),
      unanswered: more && last >= 0 ? ids.slice(last + 1) : [],
    };
  };
