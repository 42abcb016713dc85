import type { JSX } from "preact";
import type { Player } from "#wire/player";
import { me, playerApi } from "../net/player-store";
import { Awaited, Entrance } from "./entrance";
import { RecoveryReminder } from "./recovery-code";
import { failureText } from "./wording";

export { RecoveryReminder };

function Summary({ player: { name, channel, failure } }: { player: Player }): JSX.Element {
  return (
    <>
      <div class="row">
        <p>
          Playing as{" "}
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {!channel?.service && <small> · Notices are off</small>}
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

export function PlayerBar(): JSX.Element {
  const player = me.value;
  return (
    <section class="card player-bar" aria-label="Your player">
      {player ? <Summary player={player} /> : playerApi.value ? <Awaited /> : <Entrance />}
    </section>
  );
}
