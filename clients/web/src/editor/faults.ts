// Parses the server's faults in a scenario, and maps their lines to the editor's items.

import { sentence } from "../game/format";
import type { Item, List } from "./draft/draft";

const lists = new Map<string | undefined, List>([
  ["[[map.area]]", "areas"],
  ["[[objective]]", "objectives"],
  ["[[side]]", "sides"],
  ["[[unit]]", "units"],
]);

/** `line` is 0 for a fault that names no line. */
export const faultsIn = (error: unknown): { line: number; text: string }[] =>
  (error instanceof Error ? error.message : String(error))
    .trim()
    .split("\n")
    .map((fault) => {
      const [, line = 0, text = fault] = /^[^:]+:(\d+):(?:\d+:)? (.*)/.exec(fault) ?? [];
      return { line: Number(line), text: sentence(text) };
    });

export const withLine = ({ line, text }: { line: number; text: string }): string =>
  line ? `Line ${line}: ${text}` : text;

/** The item that a line belongs to, in a file that the editor wrote. */
export function itemAt(lines: string[], line: number): Item | undefined {
  const headings = lines.slice(0, line).filter((text) => text.startsWith("["));
  const list = lists.get(headings.at(-1));
  return list && { list, index: headings.filter((each) => each === headings.at(-1)).length - 1 };
}
