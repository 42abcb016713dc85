// What the lobby needs to start games, by the admin token or else as a player who may.

import { useCallback } from "preact/hooks";
import type { ScenarioPreview, ServerFacts } from "#wire/lobby";
import { Opener } from "../import/opener";
import { hasStatus, HostApi } from "../net/http";
import { me, playerApi, site } from "../net/player-store";
import { errorText, useLoaded } from "../ui/hooks";

interface Hosting {
  opener: Opener;
  scenarios: ScenarioPreview[];
  /** Only the admin is told. */
  server?: ServerFacts;
}

async function load(api: HostApi, showDraft: (id: string) => void): Promise<Hosting> {
  const server = api.isAdmin ? await api.server() : undefined;
  const { scenarios } = await api.scenarios();
  return { opener: new Opener(api, showDraft), scenarios, server };
}

/** A new `admin` is tried anew, even with the same token. */
export function useHosting(
  admin: { token: string | undefined },
  showDraft: (id: string) => void,
): { hosting?: Hosting; fault?: string } {
  const asAdmin = useLoaded(
    useCallback(
      async () =>
        admin.token === undefined ? undefined : load(new HostApi(admin.token), showDraft),
      [admin, showDraft],
    ),
  );
  const isPlayers = (admin.token === undefined || !!asAdmin.error) && me.value?.mayStart;
  const key = isPlayers ? playerApi.value?.key : undefined;
  const limit = site.value?.uploadBytes;
  const asPlayer = useLoaded(
    useCallback(
      async () =>
        key && limit !== undefined ? load(new HostApi(key, limit), showDraft) : undefined,
      [key, limit, showDraft],
    ),
  );
  const hosting = asAdmin.value ?? asPlayer.value;
  if (hasStatus(asAdmin.error, 401))
    return { hosting, fault: "That is not this server's admin token." };
  const error = asAdmin.error ?? asPlayer.error;
  return { hosting, fault: error ? errorText(error) : undefined };
}
