// Chat, dice and reports as sentences.

import { create } from "@bufbuild/protobuf";
import { PlaceSchema } from "#wire/board";
import type { Notice } from "#wire/notice";
import type { Snapshot } from "#wire/view";
import { actionLine, testLine } from "./action-lines";
import { fightLine } from "./combat-effects";
import { fightOf } from "./combats";
import { seatName, sideName } from "./format";
import { atPlace } from "./landmarks";
import type { LogEntry } from "./log-line";
import { isReferee } from "./seat-context";
import { tableTalkLine } from "./table-talk";

/** The server's lookouts and patrols report in coordinates. A referee's own words are left alone. */
function byLandmarks(text: string, view: Snapshot): string {
  if (!/^Sighted at \(|, at \([\d., ]+\), sees /.test(text)) return text;
  return text.replace(/at \(([\d.]+), ([\d.]+)\)/g, (_, x: string, y: string) => {
    const value = { x: Number(x), y: Number(y) };
    return atPlace(view, create(PlaceSchema, { kind: { case: "point", value } }), true);
  });
}

export function noticeLine(notice: Notice, view: Snapshot): LogEntry | undefined {
  const { briefing } = view;
  const { case: kind, value } = notice.kind;
  const inboxFor = (seat: string): LogEntry["inbox"] =>
    seat === briefing?.seat?.name ? undefined : "Chat";
  switch (kind) {
    case "said": {
      const speaker =
        seatName(briefing, value.seat) + (value.side && ` to ${sideName(briefing, value.side)}`);
      return { kind: "chat", speaker, text: value.text, inbox: inboxFor(value.seat) };
    }
    case "rolled": {
      const { faces, sides, label, byHand, secret } = value;
      const total = faces.length > 1 ? ` = ${faces.reduce((sum, face) => sum + face)}` : "";
      const how = (secret ? " in secret" : "") + (byHand ? ", by hand" : "");
      const dice = `${faces.length}d${sides}${how}${label && ` (${label})`}`;
      const text = `Rolled ${dice}: ${faces.join(" + ")}${total}`;
      const speaker = seatName(briefing, value.seat);
      const [line, inbox] = [
        { kind: "dice", speaker, text, isNews: true } as const,
        inboxFor(value.seat),
      ];
      // In free play dice are the combats, and are too many to count as unread.
      return briefing?.freePlay ? { ...line, topic: inbox && "dice" } : { ...line, inbox };
    }
    case "reported": {
      const reader = value.seat ? seatName(briefing, value.seat) : sideName(briefing, value.side);
      const to = isReferee(view) && reader ? ` to ${reader}` : "";
      const text = `Report${to}: ${byLandmarks(value.text, view)}`;
      return { kind: "report", text, at: value.at, topic: "report", inbox: to ? undefined : "Log" };
    }
    case "tested":
      return testLine(value, view);
    case "acted":
      return actionLine(value, view);
    case "combat":
      // Without the events that followed, the result is all that can be told.
      return fightLine({ ...fightOf(value, view, 0), hasResult: !!value.outcome }, view);
    default:
      return tableTalkLine(notice, view);
  }
}
