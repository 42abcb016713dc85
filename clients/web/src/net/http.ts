import {
  create,
  type DescMessage,
  fromJsonString,
  type MessageInitShape,
  type MessageShape,
  toJsonString,
} from "@bufbuild/protobuf";
import { type CreatedGame, CreatedGameSchema } from "#wire/admin";
import { ServerMessageSchema } from "#wire/connection";
import {
  type MapImport,
  MapImportRequestSchema,
  MapImportSchema,
  type ModuleImport,
  ModuleImportSchema,
  type RosterHeadings,
  RosterHeadingsSchema,
  type RosterUnits,
  RosterUnitsSchema,
  type StarterList,
  StarterListSchema,
  type Trial,
  TrialRequestSchema,
  TrialSchema,
} from "#wire/editor";
import {
  type GameList,
  GameListSchema,
  type ScenarioList,
  ScenarioListSchema,
  type ScenarioPreview,
  ScenarioPreviewSchema,
  type ServerFacts,
  ServerFactsSchema,
} from "#wire/lobby";

const lenient = { ignoreUnknownFields: true };

export class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, ...statuses: number[]): error is HttpError =>
  error instanceof HttpError && statuses.includes(error.status);

const unreachable = (): Error => new Error("the server cannot be reached");

function httpErrorOf(status: number, body: string): HttpError {
  const fallback = `the server answered ${status}`;
  try {
    const { kind } = fromJsonString(ServerMessageSchema, body, lenient);
    return new HttpError(status, kind.case === "error" ? kind.value.message : fallback);
  } catch {
    return new HttpError(status, fallback);
  }
}

/** With no token, it has no Authorization header. */
export async function request(
  path: string,
  token: string,
  body?: BodyInit,
  method = body === undefined ? "GET" : "POST",
): Promise<Response> {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(path, { method, headers, body }).catch(() => {
    throw unreachable();
  });
  if (!response.ok) throw httpErrorOf(response.status, await response.text().catch(() => ""));
  return response;
}

/** The same, for an answer in JSON. */
export async function call<Schema extends DescMessage>(
  schema: Schema,
  ...asked: Parameters<typeof request>
): Promise<MessageShape<Schema>> {
  return fromJsonString(schema, await (await request(...asked)).text(), lenient);
}

export const jsonOf = <Schema extends DescMessage>(
  schema: Schema,
  fields: MessageInitShape<Schema>,
): string => toJsonString(schema, create(schema, fields));

/** A new game like one that is over. It takes the admin token, or on some servers a seat's. */
export function postAgain(gameId: string, token: string, swapsSides = false): Promise<CreatedGame> {
  const path = `/v1/games/${gameId}/again${swapsSides ? "?sides=swapped" : ""}`;
  return call(CreatedGameSchema, path, token, "");
}

export interface Watcher {
  /** Is told the share that has been sent, up to 1. */
  onProgress: (share: number) => void;
  signal: AbortSignal;
}

/** `fetch` tells nothing of an upload's progress. The browser sends a file straight from its disk. */
function upload(path: string, token: string, file: Blob, { onProgress, signal }: Watcher) {
  return new Promise<string>((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open("POST", path);
    call.setRequestHeader("Authorization", `Bearer ${token}`);
    call.upload.onprogress = ({ loaded }) => onProgress(loaded / file.size);
    call.upload.onload = () => onProgress(1);
    call.onload = () =>
      call.status === 200
        ? resolve(call.responseText)
        : reject(httpErrorOf(call.status, call.responseText));
    call.onerror = () => reject(unreachable());
    call.onabort = () => reject(new Error("the upload was cancelled"));
    signal.addEventListener("abort", () => call.abort());
    call.send(file);
  });
}

/** What is left out is for the server to choose. */
export type ModuleChoice = Partial<Record<"setup" | "board", string>>;

export interface RosterChoices {
  board?: "table" | "numbered";
  /** Of a workbook. By default it is the first. */
  sheet?: string;
  /** Each heading to match, and its key. */
  columns?: [heading: string, key: string][];
}

/** Leaves out the keys that have no value. */
const queryOf = (pairs: [string, string | undefined][]): string =>
  pairs.flatMap(([key, value]) => (value ? `${key}=${encodeURIComponent(value)}` : [])).join("&");

export interface NewGame {
  /** The name of a bundled scenario, or a file. */
  scenario: string | Blob;
  bots: string[];
  /** The seats that any player may take. */
  open: string[];
  refereed: boolean;
  /** Only a player's key takes one, and it must. */
  ownSeat?: string;
}

const mebibytes = (bytes: number): string => `${Math.ceil((bytes / 2 ** 20) * 100) / 100} MiB`;

/**
 * The routes for whoever may start games, by the admin token or a device's key. `server` and `games`
 * are the admin's alone.
 */
export class HostApi {
  constructor(
    private readonly token: string,
    /** Given with a device's key. */
    private readonly playerUploadBytes?: number,
  ) {}

  get isAdmin(): boolean {
    return this.playerUploadBytes === undefined;
  }

  server(): Promise<ServerFacts> {
    return this.call(ServerFactsSchema, "/v1/server");
  }

  scenarios(): Promise<ScenarioList> {
    return this.call(ScenarioListSchema, "/v1/scenarios");
  }

  preview(file: Blob): Promise<ScenarioPreview> {
    return this.call(ScenarioPreviewSchema, "/v1/preview", file);
  }

  starters(): Promise<StarterList> {
    return this.call(StarterListSchema, "/v1/starters");
  }

  trial(asked: MessageInitShape<typeof TrialRequestSchema>): Promise<Trial> {
    return this.call(TrialSchema, "/v1/trial", jsonOf(TrialRequestSchema, asked));
  }

  async bundledText(name: string): Promise<string> {
    return (await request(`/v1/scenario?${queryOf([["name", name]])}`, this.token)).text();
  }

  /** A row has an id only if the roster gives it one. */
  roster(file: Blob, { board, sheet, columns = [] }: RosterChoices): Promise<RosterUnits> {
    const matches = columns.map(([heading, key]) => queryOf(Object.entries({ heading, key })));
    const query = [queryOf(Object.entries({ ids: "given", board, sheet })), ...matches].join("&");
    return this.call(RosterUnitsSchema, `/v1/roster?${query}`, file);
  }

  rosterHeadings(file: Blob, sheet?: string): Promise<RosterHeadings> {
    const path = `/v1/roster/headings?${queryOf([["sheet", sheet]])}`;
    return this.call(RosterHeadingsSchema, path, file);
  }

  importMap(asked: MessageInitShape<typeof MapImportRequestSchema>): Promise<MapImport> {
    return this.call(MapImportSchema, "/v1/import", jsonOf(MapImportRequestSchema, asked));
  }

  async importModule(file: Blob, choice: ModuleChoice, watcher: Watcher): Promise<ModuleImport> {
    this.checkSize(file);
    const path = `/v1/module?${queryOf(Object.entries(choice))}`;
    return fromJsonString(
      ModuleImportSchema,
      await upload(path, this.token, file, watcher),
      lenient,
    );
  }

  games(before?: string): Promise<GameList> {
    return this.call(GameListSchema, before ? `/v1/games?before=${before}` : "/v1/games");
  }

  create({ scenario, bots, open, refereed, ownSeat }: NewGame): Promise<CreatedGame> {
    const query = new URLSearchParams(bots.map((seat) => ["bot", seat]));
    for (const seat of open) query.append("open", seat);
    if (ownSeat !== undefined) query.set("seat", ownSeat);
    if (!refereed) query.set("referee", "none");
    const isBundled = typeof scenario === "string";
    if (isBundled) query.set("scenario", scenario);
    return this.call(CreatedGameSchema, `/v1/games?${query.toString()}`, isBundled ? "" : scenario);
  }

  /** The server may hang up on a body that is too long, and a browser then tells nothing of why. */
  private checkSize(body: Blob | string): void {
    const [bytes, most] = [new Blob([body]).size, this.playerUploadBytes ?? Infinity];
    if (bytes <= most) return;
    const reason = `that is ${mebibytes(bytes)} to send, and a player may upload ${mebibytes(most)} here`;
    throw new HttpError(413, reason);
  }

  private async call<Schema extends DescMessage>(
    schema: Schema,
    path: string,
    body?: Blob | string,
  ): Promise<MessageShape<Schema>> {
    if (body) this.checkSize(body);
    return call(schema, path, this.token, body);
  }
}
