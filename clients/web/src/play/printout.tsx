import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { seatName } from "../game/format";
import type { LogLine } from "../game/log-line";
import { refereeName } from "../game/seat-context";
import { useGame } from "./game";

export interface PrintedLog {
  seat: string;
  /** Set if it is not the log as it stands, to say how it differs. */
  caveat?: string;
  lines: LogLine[];
}

/** While the component lives, this is printed instead of the page's own log. */
export function usePrinted(log: () => PrintedLog): void {
  const game = useGame();
  useLayoutEffect(() => {
    game.printed = log;
    return () => {
      if (game.printed === log) game.printed = undefined;
    };
  });
}

/** The whole log of the chosen view. It is rendered only at print time, since it may be long. */
export function Printout(): JSX.Element {
  const game = useGame();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const { session, briefing } = game;
    const listening = new AbortController();
    const element = (tag: string, text: string): HTMLElement =>
      Object.assign(document.createElement(tag), { textContent: text });
    const fill = (): void => {
      const own: PrintedLog = { seat: briefing.seat?.name ?? "", lines: session.log.peek() };
      const { seat, caveat, lines } = game.printed?.() ?? own;
      const whose =
        seat === refereeName
          ? "the truth, for the referee"
          : `the log of ${seatName(briefing, seat)}`;
      ref.current?.replaceChildren(
        element("h1", `${briefing.title}: ${whose}${caveat ? `, ${caveat}` : ""}`),
      );
      for (const { kind, speaker, text } of lines.filter((line) => line.kind !== "chat")) {
        ref.current?.append(
          element(kind === "phase" ? "h2" : "p", speaker ? `${speaker}: ${text}` : text),
        );
      }
    };
    addEventListener("beforeprint", fill, listening);
    addEventListener("afterprint", () => ref.current?.replaceChildren(), listening);
    return () => listening.abort();
  }, [game]);
  return <div ref={ref} class="printout" />;
}
