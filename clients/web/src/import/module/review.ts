// One module that is being looked over: the server's answer, and a person's choices on top of it.

import { create } from "@bufbuild/protobuf";
import { batch, computed, signal } from "@preact/signals";
import { BriefingSchema } from "#wire/briefing";
import type { ModuleImport } from "#wire/editor";
import type { Draft } from "../../editor/draft/draft";
import { readToml, tablesIn, without } from "../../editor/draft/toml";
import { missingFrom, open, type Opened } from "../../editor/open-scenario";
import { Keeper } from "../../editor/storage/keeper";
import { colourOf } from "../../map/sides";
import type { HostApi, ModuleChoice } from "../../net/http";
import { randomText } from "../../net/links";
import { type Choices, draftUnder, noChoices, rulingOn, sidesOf } from "./choices";
import { withEnemiesApart, withEntryZones } from "./deployment";
import { type Kind, KnownKinds } from "./kinds";
import { ModulePictures } from "./pictures";

/** Its draft has every counter as a unit. */
export interface ReadModule extends Opened {
  report: Pick<ModuleImport, "guesses" | "omissions" | "setups" | "setup" | "boards" | "board">;
  kinds: Kind[];
  pictures: ModulePictures;
}

async function readFrom(
  api: HostApi,
  answer: ModuleImport,
  known: KnownKinds,
): Promise<ReadModule> {
  const { scenario, spareUnits, counters, pictures: files, ...report } = answer;
  const pictures = new ModulePictures(files);
  const guessed = readToml(scenario);
  // A unit that is in both was sent to the tray by a guess, and the spare one has its place.
  const units = new Map(tablesIn(guessed.unit).map((unit) => [unit.id, unit]));
  for (const spare of tablesIn(readToml(spareUnits).unit))
    units.set(spare.id, { ...without(units.get(spare.id) ?? {}, "tray"), ...spare });
  const document = { ...guessed, unit: [...units.values()] };
  const named = pictures.filesFor(missingFrom({ document, files: new Map() }));
  const opened = await open(api, { document, files: named });
  const kinds = known.recognise(counters, (name) => pictures.fingerprintOf(name));
  return { ...opened, report, kinds, pictures };
}

export class ModuleReview {
  readonly module = signal<ReadModule | undefined>(undefined);
  /** The share of the file that has been sent, while an answer is awaited. */
  readonly progress = signal<number | undefined>(0);
  readonly error = signal<unknown>(undefined);
  readonly choices = signal(noChoices);
  readonly past = signal<Choices[]>([]);
  /** The keys of kinds. */
  readonly selected = signal<ReadonlySet<string>>(new Set());
  /** The choices that the kept draft has. */
  readonly kept = signal(noChoices);
  /** One for the whole review, so that it makes one draft. */
  readonly keeper = new Keeper(randomText(6));
  private readonly known = new KnownKinds();
  private asking = new AbortController();

  readonly sides = computed(() =>
    sidesOf(this.module.value?.draft.sides ?? [], this.choices.value),
  );
  readonly rulings = computed(() => {
    const [choices, sides] = [this.choices.value, this.sides.value];
    return this.module.value?.kinds.map((kind) => rulingOn(kind, choices, sides)) ?? [];
  });
  readonly selection = computed(() => {
    const selected = this.selected.value;
    return this.rulings.value.filter(({ key }) => selected.has(key));
  });
  /** Without its counters' pictures. `displaced` counters had an enemy in their place. */
  readonly outcome = computed(() => {
    const module = this.module.value;
    if (!module) return undefined;
    const sided = draftUnder(module.draft, this.rulings.value, this.sides.value);
    const draft = withEntryZones(withEnemiesApart(sided, module.palette.usual?.base ?? 0));
    const displaced = sided.units.filter((unit, index) => unit !== draft.units[index]);
    return { draft, displaced };
  });

  constructor(
    readonly api: HostApi,
    readonly file: Blob,
  ) {}

  start(): () => void {
    void this.ask({});
    return () => this.asking.abort();
  }

  /** The server keeps nothing, so each question sends the whole file. */
  async ask(choice: ModuleChoice): Promise<void> {
    this.asking.abort();
    const { signal: stop } = (this.asking = new AbortController());
    this.error.value = undefined;
    this.progress.value = 0;
    try {
      const onProgress = (share: number): void => void (this.progress.value = share);
      const answer = await this.api.importModule(this.file, choice, { onProgress, signal: stop });
      const module = await readFrom(this.api, answer, this.known);
      if (!stop.aborted) this.module.value = module;
    } catch (error) {
      if (!stop.aborted) this.error.value = error;
    }
    if (!stop.aborted) this.progress.value = undefined;
  }

  cancel(): void {
    this.asking.abort();
    this.progress.value = undefined;
  }

  /** A step that can be undone. */
  change(choices: Choices): void {
    batch(() => {
      this.past.value = [...this.past.peek(), this.choices.peek()];
      this.choices.value = choices;
    });
  }

  /** Names stay as they were typed. */
  undo(): void {
    const last = this.past.peek().at(-1);
    if (!last) return;
    batch(() => {
      this.choices.value = { ...last, names: this.choices.peek().names };
      this.past.value = this.past.peek().slice(0, -1);
    });
  }

  select(kinds: Kind[], isOn: boolean): void {
    const next = new Set(this.selected.peek());
    for (const { key } of kinds) {
      if (isOn) next.add(key);
      else next.delete(key);
    }
    this.selected.value = next;
  }

  /** Selects the kinds that have those units, or if all are selected already, lets them go. */
  toggleUnits(ids: string[]): void {
    const kinds = this.rulings
      .peek()
      .filter(({ counter }) => ids.some((id) => counter.units.includes(id)));
    this.select(
      kinds,
      kinds.some(({ key }) => !this.selected.peek().has(key)),
    );
  }

  deselect(): void {
    this.selected.value = new Set();
  }

  /** As its counters will have it. */
  colourOf(side: string): string {
    return colourOf(create(BriefingSchema, { sides: this.sides.value }), side);
  }

  finished(): Draft {
    const [module, draft] = [this.module.peek(), this.outcome.peek()?.draft];
    if (!module || !draft) throw new Error("the module has not been read yet");
    return module.pictures.packedInto(draft);
  }

  async keep(): Promise<Draft> {
    const draft = this.finished();
    await this.keeper.save({ draft });
    this.kept.value = this.choices.peek();
    return draft;
  }
}
