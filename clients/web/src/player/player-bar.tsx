import type { JSX } from "preact";
import { me, playerApi } from "../net/player-store";
import { unkeptCode } from "../net/unkept-code";
import { NameForm } from "./name-form";

export function RecoveryReminder(): JSX.Element | null {
  const code = unkeptCode.value?.code;
  return code ? <p>Your recovery code is {code}.</p> : null;
}

export function PlayerBar(): JSX.Element {
  return (
    <section class="card" aria-label="Player">
      {playerApi.value ? (
        <a href="/?player">
          <bdi>{me.value?.name}</bdi>
        </a>
      ) : (
        <NameForm action="Make a player" />
      )}
      <RecoveryReminder />
    </section>
  );
}
