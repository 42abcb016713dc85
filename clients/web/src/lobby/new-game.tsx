import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Briefing } from "#wire/briefing";
import type { ScenarioPreview } from "#wire/lobby";
import { countOf, endlessTurns, listed, spaced } from "../game/format";
import { OpenField, OpeningNews } from "../import/open-files";
import type { Opener } from "../import/opener";
import { boardOf } from "../map/board";
import { Camera } from "../map/camera";
import { MapView } from "../map/map-view";
import { Introduction } from "../play/game-tab";
import { Collapsible } from "../ui/controls";
import { Seating } from "./seating";

function summaryOf({ map, rules, turns }: Briefing): string {
  const parts = [map?.kind.case === "hex" ? "Hexes" : "Table", rules?.names.map(spaced).at(-1)];
  return [...parts, ...(turns === endlessTurns ? [] : [countOf(turns, "turn")])].join(" · ");
}

function MapPreview({ briefing }: { briefing: Briefing }): JSX.Element | null {
  const map = useMemo(() => {
    const board = boardOf(briefing);
    const scene = { pieces: [], clouds: [], regions: [], objectives: briefing.objectives };
    return board && { board, scene, camera: new Camera(board) };
  }, [briefing]);
  return map ? <MapView {...map} label={`The map of ${briefing.title}`} /> : null;
}

/** A description may hold a whole sheet of rules, which would push the seats out of sight. */
function Overview({ briefing }: { briefing: Briefing }): JSX.Element {
  const [description = "", ...rest] = briefing.description.trim().split(/\n\s*\n/);
  return (
    <>
      <Introduction briefing={{ ...briefing, description }} />
      {rest.length > 0 && (
        <Collapsible title="The rest of the description">
          <p class="prose">{rest.join("\n\n")}</p>
        </Collapsible>
      )}
    </>
  );
}

export function NewGame({
  opener,
  bundled,
  onCreated,
  openEditor,
}: {
  opener: Opener;
  bundled: ScenarioPreview[];
  onCreated: (gameId: string) => void;
  openEditor: () => void;
}): JSX.Element {
  const isFree = ({ briefing }: ScenarioPreview): number => Number(briefing?.freePlay === true);
  const listing = [...bundled].sort((a, b) => isFree(b) - isFree(a));
  const [picked, setPicked] = useState(listing[0]);
  const stage = opener.stage.value;
  const own = stage?.kind === "playable" ? stage : undefined;
  const chosen = stage ? undefined : picked;
  const [briefing, scenario] = [(own ?? chosen)?.briefing, own?.scenario ?? chosen?.name ?? ""];
  const pick = (preview: ScenarioPreview): void => {
    opener.close();
    setPicked(preview);
  };
  const edit = (): void =>
    void (own?.source ? opener.edit(own.source) : opener.editBundled(chosen?.name ?? ""));
  return (
    <section class="card new-game" aria-label="New game">
      <div class="catalogue">
        <h2>New game</h2>
        <ul aria-label="Scenarios">
          {listing.map((each) => (
            <li>
              <button class="plain" aria-pressed={each === chosen} onClick={() => pick(each)}>
                <strong>{each.briefing?.title}</strong>{" "}
                <small>
                  {each.briefing?.freePlay && <b class="free-play">Free play</b>}{" "}
                  {each.briefing && summaryOf(each.briefing)}
                </small>
              </button>
            </li>
          ))}
        </ul>
        <h3>Or your own game</h3>
        <OpenField opener={opener} purpose="play" />
        <button class="promising" onClick={openEditor}>
          Open the scenario editor
        </button>
      </div>
      <div class="preview">
        <OpeningNews opener={opener} />
        {briefing && (
          <>
            <MapPreview briefing={briefing} />
            <div>
              <h2>{briefing.title || "Your scenario"}</h2>
              {own && own.unused.length > 0 && (
                <p role="status">It does not name {listed(own.unused)}, so it is played without.</p>
              )}
              <Overview briefing={briefing} />
              <Seating key={scenario} api={opener.api} {...{ scenario, briefing, onCreated }} />
              {(chosen ?? own?.source) && <button onClick={edit}>Edit a copy</button>}
            </div>
          </>
        )}
      </div>
    </section>
  );
}
