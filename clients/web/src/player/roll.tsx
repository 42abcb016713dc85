// The admin's list of players.

import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { type ListedPlayer, WhoMayStart } from "#wire/player";
import { sharedOrigin } from "../net/link-store";
import { RollApi } from "../net/player-api";
import { refreshMe, site } from "../net/player-store";
import { Checkbox, ErrorMessage } from "../ui/controls";
import { Share } from "../ui/share";
import { attempt, DialogButton, RequestButton, Verdict } from "./attempt";
import { dayText } from "./wording";

const policies: Partial<Record<WhoMayStart, string>> = {
  [WhoMayStart.ADMIN]: "Only you may start games. The setting who-may-start can let players too.",
  [WhoMayStart.INVITED]: "Those whom you tick or invite may start games.",
  [WhoMayStart.ANYONE]: "Any player may start games.",
};

const takesInvitations = (): boolean => site.value?.whoMayStart === WhoMayStart.INVITED;

interface LineProps {
  api: RollApi;
  listed: ListedPlayer;
}

function InvitedTick({ api, listed }: LineProps): JSX.Element {
  const [state, setState] = useState<{ isTicked: boolean; fault?: string }>();
  const tick = async (isTicked: boolean): Promise<void> => {
    setState({ isTicked });
    const fault = await attempt(() => api.setInvited(listed.id, isTicked));
    if (fault) setState({ isTicked: !isTicked, fault });
    // It may be the admin's own player.
    await refreshMe();
  };
  return (
    <>
      <Checkbox
        label="May start games"
        checked={state?.isTicked ?? listed.isInvited}
        onChange={({ currentTarget }) => void tick(currentTarget.checked)}
      />
      <ErrorMessage text={state?.fault} />
    </>
  );
}

function Line({ api, listed, drop }: LineProps & { drop: () => void }): JSX.Element {
  const { id, name, addedMs } = listed;
  const shown = name || "An unused invitation";
  const remove = async (): Promise<void> => {
    await api.remove(id);
    drop();
    await refreshMe();
  };
  return (
    <li aria-label={shown}>
      <div>
        {name ? <bdi>{name}</bdi> : <i>{shown}</i>}
        <small>
          Made {dayText(addedMs)} · {id}
        </small>
      </div>
      {name && takesInvitations() && <InvitedTick {...{ api, listed }} />}
      <DialogButton label="Delete" title={`Delete this ${name ? "player" : "invitation"}?`}>
        {(close) => (
          <>
            {name ? (
              <p>
                <bdi>{name}</bdi> is signed out everywhere. Its games stay, but nobody can open a
                seat of its that has no link. Two players may have the same name.
              </p>
            ) : (
              <p>Its link stops working.</p>
            )}
            <Verdict label="Delete for good" work={remove} close={close} />
          </>
        )}
      </DialogButton>
    </li>
  );
}

function Invitations({ api, reload }: { api: RollApi; reload: () => Promise<void> }): JSX.Element {
  const [codes, setCodes] = useState<string[]>([]);
  const invite = async (): Promise<void> => {
    const { code } = await api.invitation();
    setCodes([...codes, code]);
    await reload();
  };
  return (
    <>
      <div class="row">
        <RequestButton label="Invite somebody to start games" work={invite} />
        <small>A link works once, lasts 30 days, and is shown only now.</small>
      </div>
      {codes.map((code, index) => (
        <Share key={code} label={`Invitation ${index + 1}`} url={`${sharedOrigin()}/#${code}`} />
      ))}
    </>
  );
}

interface Roll {
  players: ListedPlayer[];
  /** Where the next page starts, if there is one. */
  afterId?: string;
}

export function PlayerRoll({ token }: { token: string }): JSX.Element {
  const api = useMemo(() => new RollApi(token), [token]);
  const [roll, setRoll] = useState<Roll>();
  const [fault, setFault] = useState<string>();
  const load = useCallback(
    async (afterId?: string): Promise<void> => {
      const { players, more } = await api.players(afterId);
      setRoll((earlier) => ({
        players: [...((afterId ? earlier?.players : undefined) ?? []), ...players],
        afterId: more ? players.at(-1)?.id : undefined,
      }));
    },
    [api],
  );
  const drop = (id: string): void =>
    setRoll((old) => old && { ...old, players: old.players.filter((each) => each.id !== id) });
  const toggle = (isOpen: boolean): void => {
    if (isOpen) void attempt(load).then(setFault);
    else setRoll(undefined);
  };
  const byName = [...(roll?.players ?? [])].sort((a, b) => a.name.localeCompare(b.name));
  return (
    <section class="card roll" aria-label="Players">
      <details onToggle={({ currentTarget }) => toggle(currentTarget.open)}>
        <summary>Players</summary>
        <p>{site.value && policies[site.value.whoMayStart]}</p>
        {takesInvitations() && <Invitations api={api} reload={load} />}
        {roll?.players.length === 0 && <p class="quiet">Nobody has made a player yet.</p>}
        <ul class="entries">
          {byName.map((listed) => (
            <Line key={listed.id} {...{ api, listed }} drop={() => drop(listed.id)} />
          ))}
        </ul>
        {roll?.afterId && (
          <RequestButton label="Show more players" work={() => load(roll.afterId)} />
        )}
        <ErrorMessage text={fault} />
      </details>
    </section>
  );
}
