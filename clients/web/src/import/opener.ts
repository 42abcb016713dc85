// Takes chosen files as far as they can go without a person, in the lobby or the editor.

import { signal } from "@preact/signals";
import type { Briefing } from "#wire/briefing";
import { faultsIn, withLine } from "../editor/faults";
import { open, type Source, sourceOf } from "../editor/open-scenario";
import type { NamedFile } from "../editor/packed-files";
import { Keeper } from "../editor/storage/keeper";
import type { HostApi } from "../net/http";
import { randomText } from "../net/links";
import { identified, type KnownFile } from "./identify";
import { gathered, type LooseScenario, packed } from "./loose-scenario";
import { type Beginning, scanDraft } from "./new-drafts";
import { mostScenarioMiB, ofKind, planFor } from "./plan";

/** A scenario is to be played, or to be edited. Anything else becomes a draft either way. */
export type Purpose = "play" | "edit";

export type Stage =
  | { kind: "reading" }
  | { kind: "refused"; notes: string[] }
  | { kind: "parts"; files: KnownFile[]; notes: string[] }
  | { kind: "incomplete"; files: KnownFile[]; loose: LooseScenario; purpose: Purpose }
  /** With `source`, the editor may be able to open it. */
  | { kind: "faulty"; faults: string[]; source?: Source }
  | { kind: "playable"; scenario: Blob; briefing: Briefing; source?: Source; unused: string[] }
  | { kind: "map" | "module"; main: KnownFile; beside: KnownFile[] };

const refusal = (error: unknown): Stage => ({
  kind: "refused",
  notes: faultsIn(error).map(({ text }) => text),
});

function unusedAmong(beside: KnownFile[], { source, faces }: LooseScenario): KnownFile[] {
  const used = new Set([...(source?.files.values() ?? []), ...faces.values()]);
  return beside.filter(({ file }) => !used.has(file));
}

export class Opener {
  readonly stage = signal<Stage | undefined>(undefined);
  /** For the editor to take up, when it has opened the draft of that id. */
  private handover: { id: string; beginning: Beginning } | undefined;

  constructor(
    readonly api: HostApi,
    private readonly showDraft: (id: string) => void,
  ) {}

  close(): void {
    this.stage.value = undefined;
  }

  /** They join any files that are waiting for more. */
  choose(chosen: NamedFile[] | Promise<NamedFile[]>, purpose: Purpose): Promise<void> {
    const before = this.stage.peek();
    return this.run(async () => {
      const files = await Promise.all((await chosen).map(identified));
      if (files.length === 0) return { kind: "refused", notes: ["There are no files in that."] };
      const startsAgain =
        before?.kind === "incomplete" &&
        ofKind(files, "scenario", "module", "tiled-map", "megamek-board").length > 0;
      const held = before && "files" in before && !startsAgain ? before.files : [];
      const names = new Set(files.map(({ name }) => name));
      return this.follow([...held.filter(({ name }) => !names.has(name)), ...files], purpose);
    });
  }

  edit(source: Source | Promise<Source>): Promise<void> {
    return this.run(async () => {
      await this.begin(await open(this.api, await source));
      return undefined;
    });
  }

  editBundled(name: string): Promise<void> {
    return this.edit(this.api.bundledText(name).then((text) => sourceOf(text)));
  }

  /** A keeper that has saved an earlier version of it replaces that one. */
  async begin(beginning: Beginning, keeper = new Keeper(randomText(6))): Promise<void> {
    await keeper.save({ draft: beginning.draft });
    this.handover = { id: keeper.id.peek(), beginning };
    this.close();
    this.showDraft(keeper.id.peek());
  }

  takeHandover(id: string): Beginning | undefined {
    const { handover } = this;
    this.handover = undefined;
    return handover?.id === id ? handover.beginning : undefined;
  }

  private async run(step: () => Promise<Stage | undefined>): Promise<void> {
    const reading: Stage = { kind: "reading" };
    this.stage.value = reading;
    const next = await step().catch(refusal);
    // Something else may have been chosen meanwhile.
    if (this.stage.peek() === reading) this.stage.value = next;
  }

  private async follow(files: KnownFile[], purpose: Purpose): Promise<Stage | undefined> {
    const plan = planFor(files);
    if (plan.kind === "parts" || plan.kind === "refused") return plan;
    const { kind, main, beside } = plan;
    if (kind === "map" || kind === "module") return { kind, main, beside };
    if (kind === "scan") {
      const draft = await scanDraft(this.api, main);
      const [rosters, pictures] = [ofKind(beside, "roster"), ofKind(beside, "picture")];
      await this.begin({ draft, tab: "Map", rosters, rostersWait: true, pictures });
      return undefined;
    }
    const loose = await gathered(this.api, main, beside);
    // The editor asks for counters' pictures itself.
    const lacks = loose.missing.length + (purpose === "play" ? loose.missingFaces.length : 0);
    if (lacks > 0) return { kind: "incomplete", files, loose, purpose };
    const unused = unusedAmong(beside, loose);
    return purpose === "play" ? this.toPlay(loose, unused) : this.toEdit(loose, unused);
  }

  private async toPlay(loose: LooseScenario, unused: KnownFile[]): Promise<Stage> {
    const { name, source } = loose;
    try {
      const scenario = await packed(loose);
      if (scenario.size > mostScenarioMiB * 2 ** 20)
        throw new Error(`With its files it is over ${mostScenarioMiB} MiB. Use smaller pictures.`);
      const { briefing } = await this.api.preview(scenario);
      if (!briefing) throw new Error("The server showed no map.");
      return { kind: "playable", scenario, briefing, source, unused: unused.map((f) => f.name) };
    } catch (error) {
      const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
      const faults = lines.map((line) => line.replace(/^scenario\.toml:/, () => `${name}:`));
      return { kind: "faulty", faults, source };
    }
  }

  private async toEdit(loose: LooseScenario, unused: KnownFile[]): Promise<Stage | undefined> {
    const { source, text } = loose;
    try {
      // The server is better at saying what is wrong with the text.
      if (!source) await this.api.preview(new Blob([text]));
      if (!source) throw new Error("this editor cannot read its TOML");
      const { draft } = await open(this.api, source);
      const [rosters, pictures] = [ofKind(unused, "roster"), ofKind(unused, "picture")];
      await this.begin({ draft, rosters, pictures });
      return undefined;
    } catch (error) {
      // After parsing, line numbers refer to text that the editor generated, so drop them.
      const faults = faultsIn(error).map((fault) => (source ? fault.text : withLine(fault)));
      return { kind: "faulty", faults };
    }
  }
}
