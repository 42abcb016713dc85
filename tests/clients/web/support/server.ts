import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, parse } from "node:path";
import { createInterface } from "node:readline";
import { fromJsonString } from "@bufbuild/protobuf";
import { CreatedGameSchema } from "#wire/admin";
import type { Briefing } from "#wire/briefing";
import { ScenarioPreviewSchema } from "#wire/lobby";
import { type Board, boardOf } from "../../../../clients/web/src/map/board";

export const adminToken = "the-tests-admin-token";
const program = process.env.VEDETTE_PROGRAM ?? "build/test/server/vedette";

export const scenario = (name: string): string =>
  readFileSync(`tests/clients/web/scenarios/${name}.toml`, "utf8");
export const bundled = (name: string): string =>
  readFileSync(`rules/data/scenarios/${name}.toml`, "utf8");

export const bundledNames = readdirSync("rules/data/scenarios").map((file) => parse(file).name);

export interface Match {
  gameId: string;
  briefing: Briefing;
  board: Board;
  seats: string[];
  /** A seat's link, or with several seats their hot-seat link. */
  link(...seats: string[]): string;
}

/** Has bots play every seat, and stops them once that turn has begun. */
export async function playUntil(match: Match, turn: number): Promise<void> {
  const bots = match.seats
    .filter((seat) => seat !== "referee")
    .map((seat) => spawn(program, ["bot", match.link(seat)]));
  await Promise.race(
    bots.map(async ({ stdout }) => {
      for await (const line of createInterface(stdout))
        if (Number(/^turn (\d+)/.exec(line)?.[1]) >= turn) return;
    }),
  );
  for (const bot of bots) bot.kill();
}

/** The real program, on loopback, with a folder of its own. */
export class Server {
  origin = "";
  /** Whether its next start holds answers as it does for users. */
  hasUsualDelay = false;
  private readonly folder = mkdtempSync(join(tmpdir(), "vedette-web-"));
  private process: ChildProcess | undefined;

  /** A second start has the same port and the same games. */
  async start(...flags: string[]): Promise<void> {
    const listen = this.origin ? new URL(this.origin).host : "127.0.0.1:0";
    this.origin = await this.run(["serve", "--listen", listen, ...flags], /^listening on (\S+)/);
  }

  /** Gives what `wanted` captures, from the first line of output that has it. */
  async run(command: string[], wanted: RegExp): Promise<string> {
    const child = spawn(program, [...command, "--db", join(this.folder, "games.db")], {
      env: {
        ...process.env,
        VEDETTE_ADMIN_TOKEN: adminToken,
        VEDETTE_ANSWER_DELAY_MS: this.hasUsualDelay ? undefined : "0",
      },
    });
    this.process = child;
    let log = "";
    child.stderr.on("data", (chunk) => (log += String(chunk)));
    for await (const line of createInterface(child.stdout)) {
      const found = wanted.exec(line)?.[1];
      if (found) return found;
    }
    throw new Error(`the server did not start: ${log}`);
  }

  async kill(): Promise<void> {
    if (this.process?.kill("SIGKILL")) await once(this.process, "exit");
  }

  async remove(): Promise<void> {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }

  async host(text: string, query = ""): Promise<Match> {
    const { briefing } = fromJsonString(
      ScenarioPreviewSchema,
      await this.post("/v1/preview", text),
    );
    const { gameId, seats } = fromJsonString(
      CreatedGameSchema,
      await this.post(`/v1/games${query}`, text),
    );
    const board = briefing && boardOf(briefing);
    if (!board) throw new Error("the preview has no board");
    const tokenOf = (name: string): string | undefined =>
      seats.find((seat) => seat.name === name)?.url.split("#")[1];
    return {
      gameId,
      briefing,
      board,
      seats: seats.map(({ name }) => name),
      link: (...names) => `${this.origin}/games/${gameId}#${names.map(tokenOf).join("+")}`,
    };
  }

  /** What `vedette check` says of a scenario that has no other file beside it. */
  check(text: string): string {
    const path = join(this.folder, "checked.toml");
    writeFileSync(path, text);
    const { stdout, stderr } = spawnSync(program, ["check", path], { encoding: "utf8" });
    return stdout + stderr;
  }

  private async post(path: string, body: string): Promise<string> {
    const headers = { Authorization: `Bearer ${adminToken}` };
    const response = await fetch(this.origin + path, { method: "POST", headers, body });
    if (!response.ok) throw new Error(await response.text());
    return response.text();
  }
}
