import type { JSX } from "preact";
import type { Player } from "#wire/player";
import { isSignedOut, me, playerApi } from "../net/player-store";
import { Collapsible } from "../ui/controls";
import { Awaited, Entrance } from "./entrance";
import { RecoveryReminder } from "./recovery-code";
import { failureText } from "./wording";

const title = "Play over days or weeks";

function Summary({ player: { name, channel, failure } }: { player: Player }): JSX.Element {
  return (
    <>
      <div class="row">
        <p>
          Playing as{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {!channel?.service && <small>Notices are off</small>}
        </p>
        <a class="button" href="/?player">
          Devices and notices
        </a>
      </div>
      {failure && (
        <p class="fault" role="status">
          {failureText(failure, Date.now())}
        </p>
      )}
      <RecoveryReminder />
    </>
  );
}

/** `isAside` is for a host, who may well need no player. */
export function PlayerBar({ isAside = false }: { isAside?: boolean }): JSX.Element {
  const player = me.value;
  if (!playerApi.value)
    return (
      <section class={`card player-bar ${isAside ? "aside" : "entrance"}`} aria-label="Your player">
        {isAside ? (
          <Collapsible title={isSignedOut.value ? "This device was signed out" : title}>
            <Entrance />
          </Collapsible>
        ) : (
          <>
            <h2>{title}</h2>
            <Entrance />
          </>
        )}
      </section>
    );
  return (
    <section class="card player-bar" aria-label="Your player">
      {player ? <Summary player={player} /> : <Awaited />}
    </section>
  );
}
