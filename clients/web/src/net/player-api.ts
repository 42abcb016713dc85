// The routes for players. player.proto and seating.proto say what each body means.

import type { MessageInitShape } from "@bufbuild/protobuf";
import { type CreatedGame, type SeatLink, SeatLinkSchema } from "#wire/admin";
import {
  type Code,
  CodeSchema,
  type Delivery,
  DeliverySchema,
  type ListedPlayer,
  ListedPlayerSchema,
  type Player,
  PlayerChangeSchema,
  type PlayerList,
  PlayerListSchema,
  PlayerSchema,
  RecoverySchema,
  type SignedIn,
  SignedInSchema,
  SignInSchema,
  type Site,
  SiteSchema,
} from "#wire/player";
import {
  type GameCard,
  type GameCards,
  GameCardSchema,
  GameCardsSchema,
  JoinSchema,
  NewLinkSchema,
  SeenSchema,
} from "#wire/seating";
import { call, jsonOf, postAgain, request } from "./http";

type SignInForm = MessageInitShape<typeof SignInSchema>;

export const fetchSite = (): Promise<Site> => call(SiteSchema, "/v1/site", "");

export const postPlayer = (form: SignInForm): Promise<SignedIn> =>
  call(SignedInSchema, "/v1/players", "", jsonOf(SignInSchema, form));

export const postSignIn = (form: SignInForm): Promise<SignedIn> =>
  call(SignedInSchema, "/v1/sign-in", "", jsonOf(SignInSchema, form));

export async function postRecovery(email: string): Promise<void> {
  await request("/v1/recovery", "", jsonOf(RecoverySchema, { email }));
}

/** It takes any of the game's tokens, or a device's key. */
export const fetchSeats = (gameId: string, token: string): Promise<GameCard> =>
  call(GameCardSchema, `/v1/games/${gameId}/seats`, token);

/** It takes a device's key, the referee's token or the admin token. */
export const postLink = (
  gameId: string,
  token: string,
  wanted: MessageInitShape<typeof NewLinkSchema>,
): Promise<SeatLink> =>
  call(SeatLinkSchema, `/v1/games/${gameId}/link`, token, jsonOf(NewLinkSchema, wanted));

/** The routes that take a device's key. */
export class PlayerApi {
  constructor(readonly key: string) {}

  me(): Promise<Player> {
    return call(PlayerSchema, "/v1/me", this.key);
  }

  change(kind: MessageInitShape<typeof PlayerChangeSchema>["kind"]): Promise<Player> {
    return call(PlayerSchema, "/v1/me", this.key, jsonOf(PlayerChangeSchema, { kind }));
  }

  async remove(): Promise<void> {
    await request("/v1/me", this.key, undefined, "DELETE");
  }

  signOut(deviceId: string): Promise<Player> {
    return call(PlayerSchema, `/v1/me/devices/${deviceId}`, this.key, undefined, "DELETE");
  }

  personalLink(): Promise<Code> {
    return call(CodeSchema, "/v1/me/link", this.key, "");
  }

  recoveryCode(): Promise<Code> {
    return call(CodeSchema, "/v1/me/recovery-code", this.key, "");
  }

  testNotice(): Promise<Delivery> {
    return call(DeliverySchema, "/v1/me/test-notice", this.key, "");
  }

  games(): Promise<GameCards> {
    return call(GameCardsSchema, "/v1/me/games", this.key);
  }

  openGames(): Promise<GameCards> {
    return call(GameCardsSchema, "/v1/open-games", this.key);
  }

  join(gameId: string, wanted: MessageInitShape<typeof JoinSchema>): Promise<GameCard> {
    return call(GameCardSchema, `/v1/games/${gameId}/join`, this.key, jsonOf(JoinSchema, wanted));
  }

  async leave(gameId: string): Promise<void> {
    await request(`/v1/games/${gameId}/leave`, this.key, "");
  }

  async seen(gameId: string, marks: MessageInitShape<typeof SeenSchema>): Promise<void> {
    await request(`/v1/games/${gameId}/seen`, this.key, jsonOf(SeenSchema, marks));
  }

  /** Offers a rematch, or accepts the one that has been offered. */
  rematch(gameId: string, swapsSides: boolean): Promise<CreatedGame> {
    return postAgain(gameId, this.key, swapsSides);
  }
}

/** The routes about players that take the admin token. */
export class RollApi {
  constructor(private readonly token: string) {}

  players(afterId?: string): Promise<PlayerList> {
    return call(PlayerListSchema, `/v1/players${afterId ? `?after=${afterId}` : ""}`, this.token);
  }

  setInvited(id: string, isInvited: boolean): Promise<ListedPlayer> {
    const body = jsonOf(ListedPlayerSchema, { isInvited });
    return call(ListedPlayerSchema, `/v1/players/${id}`, this.token, body);
  }

  async remove(id: string): Promise<void> {
    await request(`/v1/players/${id}`, this.token, undefined, "DELETE");
  }

  invitation(): Promise<Code> {
    return call(CodeSchema, "/v1/invitations", this.token, "");
  }
}
