// A page for each seat on each phase, to read out or print.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Transcript } from "#wire/query";
import type { Snapshot } from "#wire/view";
import { datedMarksIn } from "../game/dated-marks";
import { capitalised, inTurn, seatName, shortContactName } from "../game/format";
import { refereeName, waitsForNews } from "../game/seat-context";
import { keyOf } from "../map/board";
import { colourOf } from "../map/sides";
import { useGame } from "../play/game";
import { Header } from "../play/header";
import { History } from "../replay/history";
import { type Chapter, chaptersOf, reportOn } from "./phase-report";
import { ReportMap } from "./report-map";
import { playerSeats, waitingNote } from "./seats";

/** So that the list fits on the page with the map. */
const mostContacts = 20;

/** The referee's and every player's seat's, kept up to date. Empty until they have all come. */
function useHistories(): Map<string, History> {
  const { session, briefing, view } = useGame();
  const [histories, setHistories] = useState(new Map<string, History>());
  const fetched = useRef(new Map<string, Transcript>());
  const [{ sequence }, isOpen] = [view.value, session.isOpen()];
  useEffect(() => {
    let isWanted = isOpen;
    const load = async (): Promise<void> => {
      const loaded = new Map<string, History>();
      for (const name of [refereeName, ...playerSeats(briefing).map((seat) => seat.name)]) {
        const old = fetched.current.get(name);
        const more = await session.transcript(name, true, old?.updates.at(-1)?.sequence);
        const opening = old?.opening ?? more?.opening;
        if (!more || !opening) return;
        const updates = [...(old?.updates ?? []), ...more.updates];
        const positions = [...(old?.positions ?? []), ...more.positions];
        const whole = { ...more, opening, updates, positions };
        fetched.current.set(name, whole);
        loaded.set(name, new History(whole, opening, fetched.current.get(refereeName)));
        if (!isWanted) return;
      }
      setHistories(loaded);
    };
    void load();
    return () => void (isWanted = false);
  }, [session, briefing, sequence, isOpen]);
  return histories;
}

function ContactList({ view }: { view: Snapshot }): JSX.Element {
  const { board } = useGame();
  const held = new Set(view.contacts.map(({ at }) => keyOf(at)));
  const entries = [
    ...view.contacts.map((contact) => ({ contact, note: "" })),
    ...view.lastKnown.flatMap(({ contact, turn }) =>
      contact && !held.has(keyOf(contact.at))
        ? { contact, note: turn ? `, last known in turn ${turn}` : ", last known" }
        : [],
    ),
    ...datedMarksIn(view).map(({ contact, mark, from }) => ({
      contact,
      note: `, ${inTurn(mark.turn)}, by the map of ${seatName(view.briefing, from)}`,
    })),
  ];
  if (entries.length === 0) return <p>None.</p>;
  return (
    <ul class="contact-list">
      {entries.slice(0, mostContacts).map(({ contact, note }) => (
        <li>
          <b>{board.nameOf(contact.at)}</b> {capitalised(shortContactName(view.briefing, contact))}
          {note}
        </li>
      ))}
      {entries.length > mostContacts && <li>The map has {entries.length - mostContacts} more.</li>}
    </ul>
  );
}

function Sheet({ history, chapter }: { history: History; chapter: Chapter }): JSX.Element {
  const { board } = useGame();
  const { after, upTo } = chapter;
  const report = useMemo(
    () => reportOn(board, history.at(after).view, history.updatesIn(after, upTo)),
    [board, history, after, upTo],
  );
  const { briefing } = history.opening;
  const note = waitingNote(report.view);
  const name = seatName(briefing, briefing?.seat?.name ?? "");
  return (
    <article class="sheet" aria-label={`Report for ${name}`}>
      <header style={{ borderColor: colourOf(briefing, briefing?.seat?.side ?? "") }}>
        <h2>For {name} alone</h2>
        <p>
          {briefing?.title && `${briefing.title}. `}
          {chapter.name}
          {!chapter.isOver && ", so far"}
        </p>
      </header>
      {note && <p class="told">{note}</p>}
      {report.paragraphs.map(({ topic, text }) => (
        <p class="told">
          <b>{topic}.</b> {text}
        </p>
      ))}
      <h3>Contacts</h3>
      <ContactList view={report.view} />
      <ReportMap report={report} label={`The map of ${name}`} />
    </article>
  );
}

/** A rewind within a phase may reach only some seats, and must not cut the others' reports. */
function chaptersIn([truth, ...seats]: History[]): Chapter[] {
  if (!truth) return [];
  const theirs = seats.map((history) => ({ history, ends: new Set(history.phaseEnds()) }));
  const isForAll = (moment: number): boolean =>
    theirs.every(({ history, ends }) => ends.has(moment) || waitsForNews(history.at(moment).view));
  const ends = [...new Set(truth.phaseEnds())].filter(isForAll);
  return chaptersOf(ends, (moment) => truth.at(moment).view);
}

export function Reports({ bar }: { bar: ComponentChildren }): JSX.Element {
  const { briefing } = useGame();
  const histories = useHistories();
  const chapters = useMemo(() => chaptersIn([...histories.values()]), [histories]);
  // Until one is chosen, it follows the game.
  const [chosen, choose] = useState<number>();
  const [seat, setSeat] = useState("");
  const index = chosen ?? Math.max(chapters.filter(({ isOver }) => isOver).length - 1, 0);
  const chapter = chapters[index];
  const step = (name: string, sign: string, to: number): JSX.Element => (
    <button aria-label={name} title={name} disabled={!chapters[to]} onClick={() => choose(to)}>
      {sign}
    </button>
  );
  return (
    <div class="game umpired reports">
      <Header />
      {bar}
      <main>
        <div class="row choices">
          {step("Earlier phase", "‹", index - 1)}
          <select
            aria-label="Phase"
            value={index}
            onChange={({ currentTarget }) => choose(currentTarget.selectedIndex)}
          >
            {chapters.map(({ name, isOver }, each) => (
              <option value={each}>{isOver ? name : `${name}, so far`}</option>
            ))}
          </select>
          {step("Later phase", "›", index + 1)}
          <select
            aria-label="Whose report"
            value={seat}
            onChange={({ currentTarget }) => setSeat(currentTarget.value)}
          >
            <option value="">Every {briefing.couriers ? "commander" : "side"}</option>
            {playerSeats(briefing).map(({ name }) => (
              <option value={name}>{seatName(briefing, name)} alone</option>
            ))}
          </select>
          <button class="primary" disabled={!chapter} onClick={() => print()}>
            Print
          </button>
        </div>
        <div class="sheets" role="region" aria-label="Reports" tabIndex={0}>
          {chapter ? (
            [...histories]
              .filter(([name]) => (seat === "" ? name !== refereeName : name === seat))
              .filter(
                ([name, history]) => !history.at(chapter.after).view.turn?.retired.includes(name),
              )
              .map(([name, history]) => <Sheet key={name} history={history} chapter={chapter} />)
          ) : (
            <p class="waiting">Fetching what each side was told…</p>
          )}
        </div>
      </main>
    </div>
  );
}
