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

async function httpErrorIn(response: Response): Promise<HttpError> {
  const fallback = `the server answered ${response.status}`;
  try {
    const { kind } = fromJsonString(ServerMessageSchema, await response.text(), lenient);
    return new HttpError(response.status, kind.case === "error" ? kind.value.message : fallback);
  } catch {
    return new HttpError(response.status, fallback);
  }
}

/** A POST if there is a body. */
export async function request(path: string, token: string, body?: BodyInit): Promise<Response> {
  const method = body === undefined ? "GET" : "POST";
  const headers = { Authorization: `Bearer ${token}` };
  const response = await fetch(path, { method, headers, body }).catch(() => {
    throw new Error("the server cannot be reached");
  });
  if (!response.ok) throw await httpErrorIn(response);
  return response;
}

export interface NewGame {
  /** The name of a bundled scenario, or a file. */
  scenario: string | Blob;
  bots: string[];
  refereed: boolean;
}

/** The routes that take the admin token. */
export class AdminApi {
  constructor(private readonly token: string) {}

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
    const body = toJsonString(TrialRequestSchema, create(TrialRequestSchema, asked));
    return this.call(TrialSchema, "/v1/trial", body);
  }

  roster(file: Blob, board?: "table" | "numbered"): Promise<RosterUnits> {
    return this.call(RosterUnitsSchema, board ? `/v1/roster?board=${board}` : "/v1/roster", file);
  }

  games(before?: string): Promise<GameList> {
    return this.call(GameListSchema, before ? `/v1/games?before=${before}` : "/v1/games");
  }

  create({ scenario, bots, refereed }: NewGame): Promise<CreatedGame> {
    const query = new URLSearchParams(bots.map((seat) => ["bot", seat]));
    if (!refereed) query.set("referee", "none");
    const isBundled = typeof scenario === "string";
    if (isBundled) query.set("scenario", scenario);
    return this.call(CreatedGameSchema, `/v1/games?${query.toString()}`, isBundled ? "" : scenario);
  }

  private async call<Schema extends DescMessage>(
    schema: Schema,
    path: string,
    body?: BodyInit,
  ): Promise<MessageShape<Schema>> {
    const response = await request(path, this.token, body);
    return fromJsonString(schema, await response.text(), lenient);
  }
}
