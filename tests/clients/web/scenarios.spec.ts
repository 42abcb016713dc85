// Bots play each bundled scenario, and the client must make sense of all that they were told.

import { fromJsonString, toJson } from "@bufbuild/protobuf";
import type { Page } from "@playwright/test";
import { ServerMessageSchema } from "#wire/connection";
import { ExportSchema, type Transcript } from "#wire/query";
import { type Snapshot, SnapshotSchema } from "#wire/view";
import { fold } from "../../../clients/web/src/game/fold";
import { narrateTranscript } from "../../../clients/web/src/game/narrate";
import { expect, test } from "./support/fixtures";
import { bundled, bundledNames, type Match } from "./support/server";

const tokenOf = (match: Match): string => new URL(match.link("referee")).hash.slice(1);

/** Through the page, since Node 18 has no WebSocket. */
async function freshView(page: Page, match: Match, view: string): Promise<Snapshot | undefined> {
  const text = await page.evaluate(
    ({ gameId, hello }) =>
      new Promise<string>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/v1/games/${gameId}/ws`);
        socket.onopen = () => socket.send(JSON.stringify({ hello }));
        socket.onmessage = ({ data }: MessageEvent<string>) => {
          resolve(data);
          socket.close();
        };
      }),
    { gameId: match.gameId, hello: { token: tokenOf(match), view } },
  );
  const { kind } = fromJsonString(ServerMessageSchema, text);
  return kind.case === "snapshot" ? kind.value : undefined;
}

async function transcripts(origin: string, match: Match): Promise<Transcript[]> {
  const headers = { Authorization: `Bearer ${tokenOf(match)}` };
  const response = await fetch(`${origin}/v1/games/${match.gameId}/export`, { headers });
  return fromJsonString(ExportSchema, await response.text()).transcripts;
}

const comparable = (view: Snapshot | undefined): unknown =>
  view && toJson(SnapshotSchema, { ...view, briefing: undefined });

for (const name of bundledNames) {
  test(`${name}: events fold to the server's view, and read as sentences`, async ({
    server,
    openSeat,
    page,
  }) => {
    const { seats } = await server.host(bundled(name));
    const bots = seats.filter((seat) => seat !== "referee").map((seat) => `bot=${seat}`);
    const match = await server.host(bundled(name), `?${bots.join("&")}`);
    const referee = await openSeat(match, "referee");
    await expect(referee.prompt).toContainText(/Victory|draw/, { timeout: 120_000 });

    await page.goto(`${server.origin}/healthz`);
    const all = await transcripts(server.origin, match);
    expect(all).toHaveLength(seats.length);
    for (const { seat, opening, updates } of all) {
      if (!opening) throw new Error(`${seat} has no opening`);
      const folded = updates.reduce((view, update) => fold(view, update), opening);
      expect(comparable(folded)).toEqual(comparable(await freshView(page, match, seat)));
      const garbled = narrateTranscript(opening, updates).filter(({ text }) =>
        /undefined|NaN|\[object|^\W| [.,:]| {2}/.test(text),
      );
      expect(garbled.map(({ text }) => text)).toEqual([]);
    }
  });
}
