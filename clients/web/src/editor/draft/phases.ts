// The sequence of play, which a file gives as a list of names and a table of what each allows.

import type { Draft } from "./draft";
import { valueAt, withValue } from "./paths";
import { keywordIn, listIn, textIn } from "./toml";

/** The rule set's own. */
export interface UsualPhases {
  names: string[];
  allowed: Map<string, string[]>;
}

export const phasesOf = ({ settings }: Draft, usual: UsualPhases): string[] =>
  settings.phases === undefined ? usual.names : listIn(settings.phases).map(textIn);

/** Undefined for a name that neither the draft nor the rule set has described. */
export function allowedIn(draft: Draft, usual: UsualPhases, name: string): string[] | undefined {
  const own = valueAt(draft, ["phase", name]);
  return own === undefined ? usual.allowed.get(keywordIn(name)) : listIn(own).map(keywordIn);
}

/** A new name allows what `like` does. The description of a phase that is gone goes too. */
export function withPhases(draft: Draft, usual: UsualPhases, names: string[], like = ""): Draft {
  let next = withValue(draft, ["phases"], names.join() === usual.names.join() ? undefined : names);
  for (const name of names.filter((each) => !phasesOf(draft, usual).includes(each)))
    if (!allowedIn(next, usual, name))
      next = withValue(next, ["phase", name], allowedIn(draft, usual, like) ?? []);
  for (const name of phasesOf(draft, usual))
    if (!names.some((each) => keywordIn(each) === keywordIn(name)))
      next = withValue(next, ["phase", name], undefined);
  return next;
}
