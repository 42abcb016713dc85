// From a VASSAL module to a game or a draft.

import type { JSX } from "preact";
import { useCallback, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { titleOf } from "../../editor/draft/draft";
import { fileOf } from "../../editor/draft/serialize";
import { reasonsIn } from "../../editor/faults";
import type { NamedFile } from "../../editor/packed-files";
import { listed } from "../../game/format";
import { Seating } from "../../lobby/seating";
import { FacePictures, FacePicturesContext } from "../../map/face-pictures";
import { Dialog, ErrorMessage, MessagePage, OnceButton } from "../../ui/controls";
import { useLoaded, useRunning } from "../../ui/hooks";
import { DraftMap } from "../draft-map";
import { DropTarget } from "../dropping";
import type { KnownFile } from "../identify";
import type { Opener } from "../opener";
import { ofKind } from "../plan";
import { ReviewPage } from "../review-page";
import { useBack } from "../use-back";
import { Counters } from "./counters";
import { GameCard } from "./game-card";
import { Progress } from "./progress";
import { ModuleReview, type ReadModule } from "./review";
import { SelectionBar } from "./selection-bar";

interface Exits {
  opener: Opener;
  onCreated: (gameId: string) => void;
}

function StartDialog({
  review,
  close,
  onCreated,
}: Pick<Exits, "onCreated"> & { review: ModuleReview; close: () => void }): JSX.Element {
  const { api } = review;
  const { value: ready, error } = useLoaded(
    useCallback(async () => {
      const scenario = await fileOf(await review.keep());
      return { scenario, briefing: (await api.preview(scenario)).briefing };
    }, [api, review]),
  );
  const idle = review.sides.value.filter(
    ({ id }) => !review.rulings.value.some(({ side }) => side === id),
  );
  const faults = error === undefined ? [] : reasonsIn(error);
  return (
    <Dialog title="Start a game" close={close}>
      {idle.length > 0 && (
        <p class="fault">There are no counters for {listed(idle.map(({ name }) => name))}.</p>
      )}
      {!ready && error === undefined && <p role="status">Checking it…</p>}
      {ready?.briefing && (
        <Seating {...{ api, onCreated }} scenario={ready.scenario} briefing={ready.briefing} />
      )}
      <ErrorMessage text={faults.slice(0, 5).join("\n")} />
      {(ready !== undefined || error !== undefined) && (
        <p class="quiet">
          {review.keeper.isSaved.value
            ? "It is a draft in the scenario editor too. Download it there, since a browser may forget its drafts."
            : "This browser could not keep it as a draft."}
        </p>
      )}
      <button onClick={close}>Back to the counters</button>
    </Dialog>
  );
}

function Board({ review, module }: { review: ModuleReview; module: ReadModule }): JSX.Element {
  const faces = useMemo(() => new FacePictures(module.pictures.source), [module]);
  useLayoutEffect(() => () => faces.close(), [faces]);
  const marked = new Set(review.selection.value.flatMap(({ counter }) => counter.units));
  return (
    <div class="board">
      <FacePicturesContext.Provider value={faces}>
        <DraftMap
          draft={review.outcome.value?.draft ?? module.draft}
          palette={module.palette}
          marked={marked}
          pick={(ids) => review.toggleUnits(ids)}
        />
      </FacePicturesContext.Provider>
    </div>
  );
}

function Review({
  review,
  module,
  beside,
  opener,
  onCreated,
}: Exits & { review: ModuleReview; module: ReadModule; beside: KnownFile[] }): JSX.Element {
  const [rosters, pictures] = [ofKind(beside, "roster"), ofKind(beside, "picture")];
  const [step, setStep] = useState<"starting" | "leaving">();
  const bar = useRef<HTMLElement>(null);
  const isBusy = step === "leaving" || review.progress.value !== undefined;
  const edit = (): void => {
    setStep("leaving");
    void opener.begin({ draft: review.finished(), rosters, pictures }, review.keeper);
  };
  const onKeyDown = ({ key, target }: KeyboardEvent): void => {
    if (!(target instanceof HTMLInputElement && target.type === "checkbox")) return;
    if (key === "Enter") bar.current?.focus();
    if (key === "Escape") review.deselect();
  };
  return (
    <ReviewPage
      title={titleOf(module.draft)}
      hasWork={review.choices.value !== review.kept.value}
      close={() => opener.close()}
      actions={
        <>
          <OnceButton disabled={isBusy} act={edit}>
            Go on in the editor
          </OnceButton>
          <button class="primary" disabled={isBusy} onClick={() => setStep("starting")}>
            Start a game
          </button>
        </>
      }
    >
      <main class="module-review">
        <div class="overview">
          <Board review={review} module={module} />
          <GameCard review={review} module={module} rosters={rosters.map(({ name }) => name)} />
        </div>
        <div class="sorting" onKeyDown={onKeyDown}>
          <Counters review={review} pictures={module.pictures} />
          <SelectionBar review={review} pictures={module.pictures} bar={bar} />
        </div>
        {step === "starting" && (
          <StartDialog review={review} close={() => setStep(undefined)} onCreated={onCreated} />
        )}
      </main>
    </ReviewPage>
  );
}

function Awaited({
  review,
  name,
  close,
}: {
  review: ModuleReview;
  name: string;
  close: () => void;
}): JSX.Element {
  useBack(close);
  const hasFailed = review.error.value !== undefined;
  return (
    <MessagePage title={hasFailed ? `${name} cannot be imported` : name}>
      <Progress review={review} cancel={close} />
      {hasFailed && (
        <p>
          <button onClick={close}>Choose another file</button>{" "}
          <button onClick={() => void review.ask({})}>Try again</button>
        </p>
      )}
    </MessagePage>
  );
}

export function ModulePage({
  main,
  beside,
  ...exits
}: Exits & { main: NamedFile; beside: KnownFile[] }): JSX.Element {
  const { opener } = exits;
  const review = useMemo(() => new ModuleReview(opener.api, main.file), [opener, main]);
  useRunning(review);
  const module = review.module.value;
  return (
    <>
      <DropTarget />
      {module ? (
        <Review {...{ review, module, beside, ...exits }} />
      ) : (
        <Awaited review={review} name={main.name} close={() => opener.close()} />
      )}
    </>
  );
}
