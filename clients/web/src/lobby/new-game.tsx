import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import type { CreatedGame } from "#wire/admin";
import type { Briefing } from "#wire/briefing";
import type { ScenarioPreview } from "#wire/lobby";
import { refereeName } from "../game/seat-context";
import { countOf, endlessTurns, seatName, sideName, spaced } from "../game/format";
import { boardOf } from "../map/board";
import { Camera } from "../map/camera";
import { MapView } from "../map/map-view";
import type { AdminApi } from "../net/http";
import { hotSeatLabel, saveLink } from "../net/link-store";

import { Introduction } from "../play/game-tab";
import { Checkbox, Collapsible, Field, type FormValues, Form } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";

const mostUploadMiB = 128;
const isTooLarge = ({ size }: Blob): boolean => size > mostUploadMiB * 2 ** 20;

function summaryOf({ map, rules, turns }: Briefing): string {
  const parts = [map?.kind.case === "hex" ? "Hexes" : "Table", rules?.names.map(spaced).at(-1)];
  return [...parts, ...(turns === endlessTurns ? [] : [countOf(turns, "turn")])].join(" · ");
}

/** The server would refuse it too, but only once the browser had read and begun to send it. */
async function previewOf(admin: AdminApi, file: Blob): Promise<ScenarioPreview> {
  if (isTooLarge(file))
    throw new Error(`It is over ${mostUploadMiB} MiB. Make its pictures smaller.`);
  return admin.preview(file);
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

function saveLinks({ gameId, seats }: CreatedGame, briefing: Briefing, shared: string[]): void {
  const links = seats.map(({ name, token, invitation }) => ({ name, token: token || invitation }));
  const together = shared.length > 1 ? links.filter(({ name }) => shared.includes(name)) : [];
  const keep = (label: string, tokens: string[], isReferee = false): void =>
    saveLink({ gameId, title: briefing.title, label, tokens, isReferee });
  if (together.length > 0)
    keep(
      hotSeatLabel,
      together.map(({ token }) => token),
    );
  for (const { name, token } of links.filter((link) => !together.includes(link))) {
    keep(seatName(briefing, name), [token], name === refereeName);
  }
}

interface SeatingProps {
  admin: AdminApi;
  scenario: string | Blob;
  briefing: Briefing;
  onCreated: (gameId: string) => void;
}

export function Seating({ admin, scenario, briefing, onCreated }: SeatingProps): JSX.Element {
  const needsReferee = briefing.review || briefing.rules?.refereeCombat === true;
  const start = async (formValues: FormValues): Promise<string | undefined> => {
    const takenBy = (who: string): string[] =>
      briefing.seats
        .map(({ name }) => name)
        .filter((name) => formValues.text(`seat ${name}`) === who);
    try {
      const game = await admin.create({
        scenario,
        bots: takenBy("bot"),
        refereed: needsReferee || formValues.has("referee"),
      });
      saveLinks(game, briefing, takenBy("hot-seat"));
      onCreated(game.gameId);
      return undefined;
    } catch (error) {
      return errorText(error);
    }
  };
  return (
    <Form label="Seats" class="grid" submit={start}>
      {briefing.seats.map(({ name, side }) => (
        <Field
          label={seatName(briefing, name) + (name === side ? "" : ` (${sideName(briefing, side)})`)}
        >
          <select name={`seat ${name}`}>
            <option value="link">A person, by a link</option>
            <option value="hot-seat">A person, hot-seat</option>
            <option value="bot">The bot</option>
          </select>
        </Field>
      ))}
      <div class="wide">
        <Checkbox
          name="referee"
          label="With a referee, who sees everything"
          defaultChecked={needsReferee || !briefing.freePlay}
          disabled={needsReferee}
        />
        <p class="quiet">
          {needsReferee
            ? "This scenario needs one."
            : (briefing.freePlay ? "Free play needs none. " : "") +
              "Without one, each link is a single-use invitation, so you cannot look in on another player."}
        </p>
      </div>
      <button class="primary">Start the game</button>
    </Form>
  );
}

export function NewGame({
  admin,
  bundled,
  onCreated,
  openEditor,
}: {
  admin: AdminApi;
  bundled: ScenarioPreview[];
  onCreated: (gameId: string) => void;
  openEditor: () => void;
}): JSX.Element {
  const isFree = ({ briefing }: ScenarioPreview): number => Number(briefing?.freePlay === true);
  const listing = [...bundled].sort((a, b) => isFree(b) - isFree(a));
  const [chosen, choose] = useState<string | Blob>(listing[0]?.name ?? "");
  const { value: preview, error } = useLoaded(
    useCallback(
      async () =>
        typeof chosen === "string"
          ? bundled.find(({ name }) => name === chosen)
          : previewOf(admin, chosen),
      [admin, bundled, chosen],
    ),
  );
  const briefing = preview?.briefing;
  const upload = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    // Copy the file, so that the game matches the preview even if the file changes on disk. Clear
    // the input, so that the same file can be picked again.
    if (file) choose(isTooLarge(file) ? file : new File([await file.arrayBuffer()], file.name));
    input.value = "";
  };
  const faults =
    error instanceof Error
      ? error.message.replace(/^scenario\.toml:/gm, () =>
          chosen instanceof File ? `${chosen.name}:` : "",
        )
      : "";
  return (
    <section class="card new-game" aria-label="New game">
      <div class="catalogue">
        <h2>New game</h2>
        <ul aria-label="Scenarios">
          {listing.map(({ name, briefing: each }) => (
            <li>
              <button class="plain" aria-pressed={name === chosen} onClick={() => choose(name)}>
                <strong>{each?.title}</strong>{" "}
                <small>
                  {each?.freePlay && <b class="free-play">Free play</b>} {each && summaryOf(each)}
                </small>
              </button>
            </li>
          ))}
        </ul>
        <Field label="Or upload your own scenario">
          <input
            type="file"
            accept=".toml,.txt"
            onChange={({ currentTarget }) => void upload(currentTarget)}
          />
        </Field>
        <button class="promising" onClick={openEditor}>
          Open the scenario editor
        </button>
      </div>
      <div class="preview">
        {chosen instanceof File && !briefing && !faults && (
          <p role="status">Reading {chosen.name}…</p>
        )}
        {faults && (
          <div role="alert">
            <h2>That scenario cannot be played yet</h2>
            <ul class="faults">
              {faults
                .trim()
                .split("\n")
                .map((line) => (
                  <li>{line}</li>
                ))}
            </ul>
            <p>Mend the file, and upload it again.</p>
          </div>
        )}
        {briefing && (
          <>
            <MapPreview briefing={briefing} />
            <div>
              <h2>{briefing.title || "Your scenario"}</h2>
              <Overview briefing={briefing} />
              <Seating
                key={chosen}
                admin={admin}
                scenario={chosen}
                briefing={briefing}
                onCreated={onCreated}
              />
            </div>
          </>
        )}
      </div>
    </section>
  );
}
