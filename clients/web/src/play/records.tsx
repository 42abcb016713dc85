import { create, fromJsonString, toJsonString } from "@bufbuild/protobuf";
import type { JSX } from "preact";
import { ExportSchema } from "#wire/query";
import { seatName } from "../game/format";
import { request } from "../net/http";
import { credentialOf, isForSpectators } from "../net/links";
import { Form } from "../ui/controls";
import { saveFile } from "../ui/files";
import { errorText } from "../ui/hooks";
import { useGame } from "./game";

const reporting = (task: () => Promise<void>) => (): Promise<string | undefined> =>
  task().then(() => undefined, errorText);

/** Saves the game to a file, whose name says whose view it has. */
export function Records(): JSX.Element | null {
  const { session, view, briefing, comparedSeat } = useGame();
  const { gameId, tokens } = session.link;
  const token = credentialOf(session.link);
  // The referee's token would fetch the truth, whichever seat is on screen.
  const chosen = comparedSeat.value ?? (isForSpectators(token) ? undefined : session.link.view);
  const download = (route: string): Promise<Response> =>
    request(`/v1/games/${gameId}/${route}`, token);
  const exported = async (): Promise<string> => {
    if (chosen === undefined) return (await download("export")).text();
    const transcript = await session.transcript(comparedSeat.value);
    if (!transcript) throw new Error("the transcript cannot be fetched now");
    return toJsonString(ExportSchema, create(ExportSchema, { transcripts: [transcript] }));
  };
  const saveTranscript = async (): Promise<void> => {
    const text = await exported();
    const { transcripts } = fromJsonString(ExportSchema, text, { ignoreUnknownFields: true });
    const whose = transcripts.length > 1 ? "all-seats" : (transcripts[0]?.seat ?? "");
    saveFile(`${gameId}-${whose}.json`, new Blob([text], { type: "application/json" }));
  };
  const saveRecord = async (): Promise<void> =>
    saveFile(`${gameId}.vedette`, await (await download("record")).blob());
  // In hot-seat play, the first token need not be that of the player at the screen.
  if (tokens.length > 1 && !view.value.result) return null;
  return (
    <>
      <div class="row">
        <Form label="Transcript" submit={reporting(saveTranscript)}>
          <button>Save the transcript</button>
        </Form>
        {view.value.result && !session.onlyWatches && (
          <Form label="Record" submit={reporting(saveRecord)}>
            <button>Save the record</button>
          </Form>
        )}
      </div>
      {chosen !== undefined && (
        <p class="quiet">The transcript is that of {seatName(briefing, chosen)} alone.</p>
      )}
    </>
  );
}
