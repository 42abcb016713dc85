// The rule file's keys and rows, as the briefing lists them, in words for players.

import type { Rules, Setting } from "#wire/briefing";
import { capitalised, sentence } from "./format";

/** Hyphens join words, but also start negative numbers. */
const words = (text: string): string =>
  text.replaceAll("_", " ").replace(/([a-z])-(?=[a-z])/g, "$1 ");

/** How each clause of a row begins. Any other is a condition, such as the light. */
const clauseLeads = new Map([
  ["unit", "the unit has the trait"],
  ["unit_marked", "the unit is marked"],
  ["unit_in", "the unit is in"],
  ["side", "its side has"],
  ["spent_over", "the share of its movement spent is over"],
  ["target", "the target has the trait"],
  ["target_marked", "the target is marked"],
  ["target_in", "the target is in"],
  ["enfilades", "the line runs along"],
  ["enfilade_angle", "its angle to that, in degrees, is at most"],
  ["through", "the line crosses"],
  ["deeper_than", "it does so for more than"],
  ["within", "the distance is at most"],
  ["beyond", "the distance is over"],
  ["levels_above", "the unit's lead in levels is at least"],
  ["is", "the target is"],
]);

/** Effects whose own words would tell a player little. */
const effectNames = new Map([
  ["adds", "changes the range by"],
  ["adds_per_level", "each level of height changes the range by"],
  ["cap", "the range is at most"],
  ["hides", "the target is hidden"],
  ["arc", "the arc of sight, in degrees, is"],
  ["recognises", "the target is recognised within"],
  ["looks_like", "until recognised, it shows as"],
  ["hides_side", "until recognised, it does not show its side"],
  ["tracks", "once seen, it is kept in sight"],
  ["sign.name", "unseen, it shows as"],
  ["sign.range", "within"],
  ["beam", "a beam lights the target within"],
  ["needs", "spotting takes a roll of"],
  ["search", "a search takes a roll of"],
  ["harder", "the roll needed to spot changes by"],
  ["even_chance", "spotting is an even chance in the last"],
  ["rolled_range", "the range is rolled on a die whose sides number"],
  ["range_errors", "the range is misjudged, in per cent, by one of"],
  ["reports", "each new contact brings a written report"],
  ["prompts", "the referee is reminded:"],
  ["marks_on_step", "moving marks the unit"],
  ["marks_on_spot", "spotting an enemy marks the unit"],
  ["holds_course", "the unit must hold its course"],
  ["forbids", "the unit may not"],
]);

/** The same for the parts of other keys. */
const partNames = new Map([
  ["density_steps", "strengths at which a stack is a denser target"],
  ["per_density", "added for each step of density"],
  ["faces_travel", "units face the way that they move"],
  ["stacking_limit", "most units in one place (0 for no limit)"],
]);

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

function clausesText(part: string): string {
  const [, word = "", clauses = ""] = /^(\w+) (.*)$/s.exec(part) ?? [];
  const joint = word === "when" ? " and " : " or ";
  const each = partsOf(clauses, joint).map(([key, value]) => {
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

function rowText(row: string): string {
  const [effect = "", ...clauses] = splitRow(row);
  const does = partsOf(effect, ", ").map(([key, value]) =>
    `${effectNames.get(key) ?? keyText(key)} ${words(value.replace(/^true\b ?/, ""))}`.trim(),
  );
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
  return [...sections.values()];
}
