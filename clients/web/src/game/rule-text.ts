// The rule file's keys and rows, as the briefing lists them, in words for players.

import type { Rules, Setting } from "#wire/briefing";
import { capitalised, sentence } from "./format";
import { clauseLeads, effectNames, partNames, relationNames } from "./rule-words";

/** Hyphens join words, but also start negative numbers. */
const words = (text: string): string =>
  text.replaceAll("_", " ").replace(/([a-z])-(?=[a-z])/g, "$1 ");

const keyText = (key: string): string =>
  key
    .split(".")
    .map((part) => partNames.get(part) ?? words(part))
    .join(": ");

/** The server writes each as "key = value". */
function partsOf(text: string, joint: string): [key: string, value: string][] {
  return text
    .split(new RegExp(`${joint}(?=[\\w.-]+ = )`))
    .map((part) => /^(\S+) = (.*)$/s.exec(part))
    .flatMap((found): [string, string][] => (found ? [[found[1] ?? "", found[2] ?? ""]] : []));
}

const relationsText = (relations: string): string =>
  relations.replace(/(^|, )([\w-]+)/g, (_, comma: string, name: string) => {
    const text = relationNames.get(name) ?? `the target is ${words(name)}`;
    return comma ? ` or ${text}` : text;
  });

function clausesText(part: string): string {
  const [, word = "", clauses = ""] = /^(\w+) (.*)$/s.exec(part) ?? [];
  const joint = word === "when" ? " and " : " or ";
  const each = partsOf(clauses, joint).map(([key, value]) => {
    if (key === "is") return relationsText(value);
    const lead = clauseLeads.get(key) ?? `the ${words(key)} is`;
    return `${lead} ${words(value).replaceAll(", ", " or ")}`;
  });
  return `${word} ${each.join(joint)}`;
}

const splitRow = (row: string): string[] => row.split(/; (?=when |unless )/);

/** When a row applies, such as "when the light is dark". Empty if always, or if it is no row. */
export function circumstancesOf(rules: Rules | undefined, id: string): string {
  const row = rules?.settings.find(({ name }) => name === `rule.${id}`)?.value ?? "";
  return splitRow(row).slice(1).map(clausesText).join(", ");
}

function effectText([key, given]: [string, string]): string {
  const [, value = "", note = ""] = /^(.*?)\.?( \(assumed\))?$/s.exec(given) ?? [];
  const name = effectNames.get(key) ?? keyText(key);
  if (value === "true") return name + note;
  return (name.includes("#") ? name : `${name} #`).replace("#", () => words(value)) + note;
}

function rowText(row: string): string {
  const [effect = "", ...clauses] = splitRow(row);
  const does = partsOf(effect, ", ").map(effectText);
  return sentence([...does, ...clauses.map(clausesText)].join(", "));
}

export interface CombatTable {
  name: string;
  columns: string[];
  /** Each starts with its roll. */
  rows: string[][];
  isAssumed: boolean;
}

export interface RuleSection {
  title: string;
  numbers: Pick<Setting, "name" | "value" | "assumed">[];
  sentences: string[];
  tables: CombatTable[];
}

const titles = new Map([
  ["", "General"],
  ["phase", "What each phase allows"],
  ["unit", "Units, unless the scenario says"],
  ["marker", "Markers"],
  ["action", "Actions"],
  ["rule", "Special rules"],
  ["assumes", "Assumptions"],
]);

/** These name the file, or are in the Key already. */
const unlisted = /^(format|name|extends|board|options\..*|(action|marker)\..*\.text)$/;
const plainValues = new Map([
  ["true", "yes"],
  ["false", "no"],
  ["", "yes"],
]);

function combatTables(settings: Setting[]): CombatTable[] {
  return settings.flatMap(({ name, value, assumed }) => {
    const kind = /^combat\.(\w+)\.columns$/.exec(name)?.[1];
    if (kind === undefined) return [];
    const prefix = `combat.${kind}.results.`;
    const rows = settings
      .filter((each) => each.name.startsWith(prefix))
      .map((each) => [each.name.slice(prefix.length), ...each.value.split(", ")])
      .sort(([a], [b]) => Number(a) - Number(b));
    return { name: kind, columns: value.split(", "), rows, isAssumed: assumed };
  });
}

export function ruleSections({ options, settings }: Rules): RuleSection[] {
  const sections = new Map<string, RuleSection>();
  const sectionFor = (head: string): RuleSection => {
    const title = titles.get(head) ?? capitalised(words(head));
    const section = sections.get(head) ?? { title, numbers: [], sentences: [], tables: [] };
    sections.set(head, section);
    return section;
  };
  const addNumber = (head: string, key: string, { value, assumed }: Setting): void =>
    void sectionFor(head).numbers.push({
      name: capitalised(keyText(key)),
      value: plainValues.get(value) ?? words(value),
      assumed,
    });
  for (const option of options) addNumber("options", option.name, option);
  for (const setting of settings.filter(({ name }) => !unlisted.test(name))) {
    const [head = "", ...rest] = setting.name.split(".");
    if (head === "rule") sectionFor(head).sentences.push(rowText(setting.value));
    else if (head === "assumes") sectionFor(head).sentences.push(sentence(setting.value));
    else if (/^combat\.\w+\.(columns|results\..*)$/.test(setting.name)) sectionFor(head);
    else if (rest.length === 0) addNumber("", head, setting);
    else addNumber(head, rest.join("."), setting);
  }
  sections.get("combat")?.tables.push(...combatTables(settings));
  const leading = ["sight", "rule", "combat"].flatMap((head) => sections.get(head) ?? []);
  return [...new Set([...leading, ...sections.values()])];
}
