// One view at one moment of a replay.

import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import type { Snapshot } from "#wire/view";
import type { LogLine } from "../game/log-line";
import { Lines } from "../play/log";
import { CourierCard } from "../referee/courier-card";
import { FiledLetters, Paged } from "../referee/post-lists";
import { ReadOnlyMap } from "../referee/seat-comparison";
import { waitingNote } from "../referee/seats";
import type { History } from "./history";
import { usePastFog } from "./use-past-fog";

function Letters({ briefing, view }: { briefing: Briefing; view: Snapshot }): JSX.Element {
  const { couriers, letters } = view;
  return (
    <>
      {couriers.length > 0 && (
        <Paged items={couriers}>
          {(courier) => <CourierCard briefing={briefing} courier={courier} />}
        </Paged>
      )}
      {(letters.length > 0 || couriers.length === 0) && (
        <FiledLetters briefing={briefing} letters={letters} />
      )}
    </>
  );
}

/** More rides than this would bury the letters that came, and the map shows them anyway. */
const mostRidesTold = 3;

function Step({ lines }: { lines: LogLine[] }): JSX.Element {
  const others = lines.filter(({ ride }) => !ride);
  const rides = lines.length - others.length;
  if (lines.length === 0) return <p class="quiet">Nothing to tell.</p>;
  if (rides <= mostRidesTold) return <Lines lines={lines} />;
  return (
    <>
      <Lines lines={others} />
      <p class="quiet">{rides} couriers ride, as the map shows.</p>
    </>
  );
}

export function Pane({
  history,
  moment,
  label,
  marks,
}: {
  history: History;
  moment: number;
  label: string;
  marks?: ComponentChildren;
}): JSX.Element {
  const { view, lines } = useMemo(() => history.at(moment), [history, moment]);
  const fog = usePastFog(history.opening, view);
  const [showsLetters, setShowsLetters] = useState(false);
  const { briefing } = view;
  const note = waitingNote(view);
  return (
    <section class="pane" aria-label={label}>
      <div class="caption">
        <h2>{label}</h2>
        {briefing?.couriers && (
          <button aria-pressed={showsLetters} onClick={() => setShowsLetters(!showsLetters)}>
            Letters: {view.couriers.length + view.letters.length}
          </button>
        )}
      </div>
      <ReadOnlyMap view={view} label={label} lines={lines} fog={fog} marks={marks} />
      {showsLetters && briefing ? (
        <div class="inset letters" tabIndex={0}>
          <Letters briefing={briefing} view={view} />
        </div>
      ) : (
        <div class="inset" tabIndex={0}>
          {(lines.length > 0 || !note) && <Step lines={lines} />}
          {note && <p class="quiet">{note}</p>}
        </div>
      )}
    </section>
  );
}
