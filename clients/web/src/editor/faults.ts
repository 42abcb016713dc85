// Parses the server's faults in a scenario, and finds what in a draft each is about.

import { sentence } from "../game/format";
import type { Draft, Edit } from "./draft/draft";
import { valueAt, withKeyRenamed, withValue } from "./draft/paths";
import { type Path, pathsByLine, type TomlTable } from "./draft/toml";
import { faultText, reworded } from "./fault-wording";
import { labelOf, pathText } from "./key-labels";

export interface DraftFault {
  text: string;
  /** The key whose control mends it. */
  path?: Path;
  /** For what may have no control. */
  remedies?: { label: string; edit: Edit }[];
}

interface ServerFault {
  file: string;
  line: number;
  message: string;
}

const parsed = (error: unknown): ServerFault[] =>
  (error instanceof Error ? error.message : String(error))
    .trim()
    .split("\n")
    .map((fault) => {
      const [, file = "", line = 0, message = fault.replace(/^scenario\.toml: /, "")] =
        /^([^:]+):(\d+):(?:\d+:)? (.*)/.exec(fault) ?? [];
      return { file, line: Number(line), message };
    });

/** As the server words them. `line` is 0 for a fault that names no line. */
export const faultsIn = (error: unknown): { line: number; text: string }[] =>
  parsed(error).map(({ line, message }) => ({ line, text: sentence(message) }));

export const withLine = ({ line, text }: { line: number; text: string }): string =>
  line ? `Line ${line}: ${text}` : text;

/** In the page's words, but for a fault in one of the author's `ruleFiles`, which has no controls. */
export function reasonsIn(error: unknown, ruleFiles: string[] = []): string[] {
  const texts = parsed(error).map(({ file, line, message }) =>
    ruleFiles.includes(file) && !message.includes("ground_scale")
      ? `${file}, line ${line}: ${sentence(message)}`
      : sentence(reworded(message)),
  );
  return [...new Set(texts)];
}

/** A missing key is reported at its table, and a fault in the rules at a line of theirs. */
function pathOfFault({ file, line, message }: ServerFault, paths: Path[]): Path | undefined {
  if (!line) return undefined;
  if (file !== "scenario.toml") return ["rules"];
  if (message.startsWith("too many units start")) return ["unit"];
  const path = paths[line - 1] ?? [];
  const missing = /^"(\w+)" is missing/.exec(message)?.[1];
  if (!missing) return /has no height;/.test(message) ? [...path, "height"] : path;
  return typeof path.at(-1) === "number" ? [...path, missing] : [missing];
}

/** Opening a file translates these, so a value that was not read then cannot just take their name. */
const translated = /^(map\/[^/]+|roster|.*\/(at|from|to|hexes|patrol))$/;

function remediesFor(draft: Draft, path: Path, message: string): DraftFault["remedies"] {
  const key = path.at(-1);
  if (key === undefined || valueAt(draft, path) === undefined) return [];
  const edit: Edit = (old) => withValue(old, path, undefined);
  const isPainted = path[0] === "map" && path.length === 3 && typeof key === "string";
  if (message.startsWith("unknown key") || (isPainted && message.startsWith("there is no"))) {
    const meant = /did you mean "(.*)"\?$/.exec(message)?.[1];
    const removal = { label: `Remove "${String(key)}"`, edit };
    const target = [...path.slice(0, -1), meant ?? ""];
    if (!meant || translated.test(pathText(target)) || valueAt(draft, target) !== undefined)
      return [removal];
    return [
      { label: `Make it "${meant}"`, edit: (old) => withKeyRenamed(old, path, meant) },
      removal,
    ];
  }
  const isRemovable =
    /remove this|leave this line out|keep one|spelt another way|should be (a table|true or|text)/;
  if (!isRemovable.test(message) || key === "face") return [];
  return [{ label: `Clear ${labelOf(path) ?? "it"}`, edit }];
}

/** `document` is what was sent for `draft`, and has its items in the same order. */
export function faultsOf(error: unknown, document: TomlTable, draft: Draft): DraftFault[] {
  const paths = pathsByLine(document);
  const faults = parsed(error).map((fault): DraftFault => {
    const { message } = fault;
    const path = pathOfFault(fault, paths);
    if (!path) return { text: sentence(reworded(message)) };
    const text = sentence(faultText(draft, path, message));
    const remedies = remediesFor(draft, path, message);
    return { text, remedies, path: message.startsWith("unknown key") ? undefined : path };
  });
  // Such as for each hex of a zone.
  return [...new Map(faults.map((each) => [each.text + String(each.path), each])).values()];
}
