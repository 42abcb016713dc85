import type { JSX } from "preact";
import { useCallback } from "preact/hooks";
import { PlayerListSchema } from "#wire/player";
import { call } from "../net/http";
import { Collapsible } from "../ui/controls";
import { useLoaded } from "../ui/hooks";

export function PlayerRoll({ token }: { token: string }): JSX.Element {
  const { value } = useLoaded(
    useCallback(() => call(PlayerListSchema, "/v1/players", token), [token]),
  );
  return (
    <section class="card" aria-label="Players">
      <Collapsible title="Players">
        {value?.players.map(({ name }) => (
          <p>{name}</p>
        ))}
      </Collapsible>
    </section>
  );
}
