import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useCallback, useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Transcript } from "#wire/query";
import { isReferee, refereeName } from "../game/seat-context";
import { phaseName, seatName } from "../game/format";
import { useGame } from "../play/game";
import { usePageTitle } from "../play/page-title";
import { usePrinted } from "../play/printout";
import { promptFor } from "../play/prompt";
import { ConfirmButton, Checkbox, ErrorMessage } from "../ui/controls";
import { useLoaded } from "../ui/hooks";
import { auditOf, type Entry } from "./audit";
import { AuditList, AuditMarks, type Filter, filtered, Ticks } from "./audit-view";
import { History } from "./history";
import { Pane } from "./pane";

const stepMs = 700;

/** Undefined until the transcript arrives. It is fetched again after a lost connection. */
function useTranscript(seat: string | undefined, positions: boolean): Transcript | undefined {
  const { session } = useGame();
  const isOpen = session.isOpen();
  const load = useCallback(
    async () =>
      seat !== undefined && isOpen ? await session.transcript(seat, positions) : undefined,
    [session, seat, positions, isOpen],
  );
  return useLoaded(load).value;
}

function useHistory(own: Transcript | undefined, truth?: Transcript): History | undefined {
  return useMemo(() => own?.opening && new History(own, own.opening, truth), [own, truth]);
}

interface TimelineProps {
  moments: number[];
  phaseStarts: number[];
  entries: Entry[];
  moment: number;
  label: string;
  goTo: (moment: number) => void;
}

function Timeline(props: TimelineProps): JSX.Element {
  const { moments, phaseStarts, entries, moment, label, goTo } = props;
  const [isPlaying, setPlaying] = useState(false);
  const index = moments.filter((each) => each <= moment).length - 1;
  const next = moments[index + 1];
  useEffect(() => {
    if (next === undefined) setPlaying(false);
    const timer =
      isPlaying && next !== undefined ? setTimeout(() => goTo(next), stepMs) : undefined;
    return () => clearTimeout(timer);
  }, [isPlaying, next, goTo]);
  const step = (name: string, sign: string, to: number | undefined): JSX.Element => (
    <button
      aria-label={name}
      title={name}
      disabled={to === undefined}
      onClick={() => goTo(to ?? 0)}
    >
      {sign}
    </button>
  );
  const play = (): void => {
    if (next === undefined) goTo(0);
    setPlaying(!isPlaying);
  };
  return (
    <div class="timeline">
      <div class="row">
        {step("Previous phase", "«", [0, ...phaseStarts].filter((each) => each < moment).at(-1))}
        {step("Previous step", "‹", moments[index - 1])}
        <button class="primary" onClick={play}>
          {isPlaying ? "Pause" : "Play"}
        </button>
        {step("Next step", "›", next)}
        {step(
          "Next phase",
          "»",
          [...phaseStarts, ...moments.slice(-1)].find((each) => each > moment),
        )}
      </div>
      <div class="track">
        <input
          type="range"
          aria-label="Timeline"
          aria-valuetext={label}
          min={0}
          max={moments.length - 1}
          value={index}
          onInput={({ currentTarget }) => goTo(moments[currentTarget.valueAsNumber] ?? 0)}
        />
        <Ticks entries={entries} moments={moments} />
      </div>
      <output>{label}</output>
    </div>
  );
}

function RewindButton({ truth, moment }: { truth: History; moment: number }): JSX.Element {
  const game = useGame();
  const settled = truth.settledBy(moment);
  const to = useMemo(() => truth.at(settled).view, [truth, settled]);
  const [fault, setFault] = useState<string>();
  const rewind = async (): Promise<void> => {
    const failure = await game.send({ case: "rewind", value: { sequence: to.sequence } });
    setFault(failure);
    game.isReplaying.value = failure !== undefined;
  };
  const where =
    settled === moment
      ? "The game goes back to this moment,"
      : `One order ran the game on through this moment. It goes back to before that order (${phaseName(game.briefing, to.turn)}),`;
  const warning = `${where} and the dice fall anew. Players still remember what they saw.`;
  return (
    <>
      <ConfirmButton
        class="primary"
        label="Rewind to here"
        warning={warning}
        act={() => void rewind()}
      />
      <ErrorMessage text={fault} />
    </>
  );
}

/** It has no room for two maps and the list of what was done by hand. */
const isPhone = (): boolean => matchMedia("(max-width: 820px)").matches;

export function Replay(): JSX.Element {
  const { briefing, board, session, isReplaying, replayed, comparedSeat, view } = useGame();
  const own = briefing.seat?.name ?? "";
  const canRewind = isReferee(view.value) && !session.onlyWatches && !view.value.result;
  const knowsAll =
    isReferee(view.value) || (view.value.result !== undefined && !session.onlyWatches);
  const [seat, setSeat] = useState(isReferee(view.value) ? (comparedSeat.peek() ?? "") : own);
  const [wantsTruth, setWantsTruth] = useState(!(briefing.freePlay && isPhone()));
  const chosen = useSignal(canRewind ? Infinity : 0);
  const goTo = useCallback((moment: number) => void (chosen.value = moment), [chosen]);
  const whole = useTranscript(knowsAll ? refereeName : undefined, true);
  const thought = useHistory(useTranscript(seat || undefined, knowsAll), whole);
  const truth = useHistory(whole);
  // A player's own briefing does not name the enemy's commanders.
  const everyone = truth?.opening.briefing ?? briefing;
  const seats = everyone.seats.map(({ name }) => name).filter((name) => name !== refereeName);
  const showsTruth = truth && (wantsTruth || !seat);
  const leading = showsTruth ? truth : thought;
  const moments = useMemo(() => [...new Set([0, ...(leading?.moments ?? [])])], [leading]);
  const moment = Math.min(chosen.value, moments.at(-1) ?? 0);
  const now = useMemo(() => (truth ?? thought)?.at(moment).view, [truth, thought, moment]);
  const phaseEnds = useMemo(() => leading?.phaseEnds() ?? [], [leading]);
  const audited = truth ?? thought;
  const audit = useMemo(
    () => (audited ? auditOf(board, audited, view.peek()) : []),
    [board, audited, view],
  );
  const [filter, setFilter] = useState<Filter>("all");
  const entries = filtered(audit, filter);
  const phaseStart = phaseEnds.filter((each) => each < moment).at(-1) ?? 0;
  const inThisPhase = entries.filter((each) => each.moment > phaseStart && each.moment <= moment);
  const marks = <AuditMarks entries={inThisPhase} moment={moment} />;
  const hasAudit = audited && (briefing.freePlay || audit.length > 0);
  useLayoutEffect(() => {
    replayed.value = now;
    return () => void (replayed.value = undefined);
  }, [replayed, now]);
  const jumpTo = (to: number): void => {
    if (truth && isPhone()) setSeat("");
    setWantsTruth(true);
    goTo(to);
  };
  usePageTitle(promptFor(view.value, session.onlyWatches).isUrgent);
  usePrinted(() => {
    const history = seat ? thought : truth;
    return {
      seat: seat || refereeName,
      caveat: history ? `as far as ${phaseName(briefing, now?.turn)}` : "which has not loaded yet",
      lines: history?.logUpTo(moment) ?? [],
    };
  });
  return (
    <main class={`replay ${hasAudit ? "with-audit" : ""}`}>
      <section class="prompt" aria-label="Replay">
        <p>
          <strong>Replay</strong>{" "}
          <span>
            {canRewind
              ? "Find the moment to go back to."
              : knowsAll
                ? ""
                : "The other views open when the game is over."}
          </span>
        </p>
        {knowsAll && (
          <select
            aria-label="Whose view"
            value={seat}
            onChange={({ currentTarget }) => setSeat(currentTarget.value)}
          >
            <option value="">The truth alone</option>
            {seats.map((name) => (
              <option value={name}>As {seatName(everyone, name)}</option>
            ))}
          </select>
        )}
        {knowsAll && seat && (
          <Checkbox
            label="Beside the truth"
            checked={wantsTruth}
            onChange={() => setWantsTruth(!wantsTruth)}
          />
        )}
        {canRewind && truth && <RewindButton truth={truth} moment={moment} />}
        <button onClick={() => (isReplaying.value = false)}>Back to the game</button>
      </section>
      <div class="maps">
        {thought && (
          <Pane
            history={thought}
            moment={moment}
            label={`What ${seatName(everyone, seat)} thought`}
            marks={!truth && marks}
          />
        )}
        {showsTruth && (
          <Pane history={truth} moment={moment} label="What was there" marks={marks} />
        )}
        {!leading && (
          <p class="waiting">
            {session.handover.value === undefined
              ? "Waiting for the record. A view with a delay has none."
              : "Your phase is over. Go back to the game, and hand over."}
          </p>
        )}
      </div>
      {hasAudit && (
        <AuditList
          briefing={everyone}
          entries={audit}
          filter={filter}
          setFilter={setFilter}
          moment={moment}
          goTo={jumpTo}
        />
      )}
      {leading && (
        <Timeline
          moments={moments}
          phaseStarts={phaseEnds}
          entries={entries}
          moment={moment}
          label={phaseName(briefing, now?.turn)}
          goTo={goTo}
        />
      )}
    </main>
  );
}
