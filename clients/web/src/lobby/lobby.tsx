import type { JSX } from "preact";
import { useCallback, useEffect, useState } from "preact/hooks";
import { EditorPage } from "../editor/editor-page";
import { waitsForMe } from "../game/cards";
import { DropTarget } from "../import/dropping";
import { MapPage } from "../import/map-page";
import { ModulePage } from "../import/module/module-page";
import { isOnPassingStep } from "../import/use-back";
import { saveAdminToken, savedAdminToken } from "../net/link-store";
import { playerApi, site } from "../net/player-store";
import { PlayerBar } from "../player/player-bar";
import { PlayerRoll } from "../player/roll";
import { Logo } from "../ui/pictures";
import { useTitle } from "../ui/title";
import { useMyGames } from "../ui/use-my-games";
import { AdminSignIn } from "./admin-sign-in";
import { Games } from "./games";
import { useHosting } from "./hosting";
import { MyGames } from "./my-games";
import { NewGame } from "./new-game";
import { OpenGames } from "./open-games";
import { useShelf } from "./shelf";

/** The server prints a link that ends in the token. It is taken out of the address bar at once. */
function adminToken(): string | undefined {
  if (location.hash.length > 1) {
    const token = location.hash.slice(1);
    saveAdminToken(token);
    history.replaceState(null, "", "/");
    return token;
  }
  return savedAdminToken();
}

/** The editor is at /?editor, and a draft at /?editor=ID, so that a reload comes back to it. */
function useEditorAddress(): [string | undefined, (draftId: string | undefined) => void] {
  const [search, setSearch] = useState(location.search);
  useEffect(() => {
    const follow = (): void => setSearch(location.search);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const goTo = useCallback((draftId: string | undefined): void => {
    history[isOnPassingStep() ? "replaceState" : "pushState"](
      null,
      "",
      draftId === undefined ? "/" : `/?editor${draftId && "="}${draftId}`,
    );
    setSearch(location.search);
  }, []);
  return [new URLSearchParams(search).get("editor") ?? undefined, goTo];
}

export function Lobby(): JSX.Element {
  const [key, setKey] = useState(() => ({ token: adminToken() }));
  const [created, setCreated] = useState<string>();
  const [draftId, show] = useEditorAddress();
  const { hosting, fault } = useHosting(key, show);
  const mine = useMyGames(playerApi.value);
  const shelf = useShelf(hosting?.server?.addresses);
  const use = (token: string | undefined): void => {
    saveAdminToken(token);
    setKey({ token });
  };
  // Which list has the game is known only once the player's has come.
  const onCreated = (gameId: string): void => void mine.refresh().then(() => setCreated(gameId));
  const admin = hosting?.opener.api.isAdmin ? hosting.opener.api : undefined;
  const waiting = mine.value?.filter(waitsForMe).length ?? 0;
  const opener = hosting?.opener;
  const stage = opener?.stage.value;
  const isImporting = stage?.kind === "map" || stage?.kind === "module";
  const place = !hosting || draftId === undefined ? "Lobby" : draftId ? "Draft" : "Editor";
  useTitle((waiting > 0 ? `(${waiting}) ` : "") + (isImporting ? "Import" : place), "Vedette");
  const goTo = (next: string | undefined): void => {
    opener?.close();
    show(next);
  };
  const showLinks = (gameId: string): void => {
    onCreated(gameId);
    goTo(undefined);
  };
  if (opener && stage?.kind === "map")
    return <MapPage opener={opener} main={stage.main} beside={stage.beside} />;
  if (opener && stage?.kind === "module")
    return (
      <ModulePage opener={opener} main={stage.main} beside={stage.beside} onCreated={showLinks} />
    );
  if (hosting && draftId !== undefined)
    return (
      <EditorPage
        opener={hosting.opener}
        bundled={hosting.scenarios}
        draftId={draftId}
        goTo={goTo}
        onCreated={showLinks}
      />
    );
  return (
    <div class="lobby">
      <header class="masthead">
        <Logo />
        <h1>Vedette</h1>
        <span class="conditions">An umpire for double-blind wargames</span>
        {admin && (
          <button onClick={() => use(undefined)}>
            {playerApi.value ? "Sign out as admin" : "Sign out"}
          </button>
        )}
      </header>
      <main>
        <PlayerBar isAside={key.token !== undefined} />
        <MyGames {...{ mine, shelf, created }} mayStart={hosting !== undefined} />
        <OpenGames />
        {hosting && (
          <NewGame
            opener={hosting.opener}
            bundled={hosting.scenarios}
            onCreated={onCreated}
            openEditor={() => goTo("")}
          />
        )}
        {!mine.isLoading && (
          <Games
            key={created}
            own={mine.value?.map(({ gameId }) => gameId) ?? []}
            {...{ admin, shelf, created, onCreated }}
          />
        )}
        {admin && key.token && <PlayerRoll token={key.token} />}
        {(key.token === undefined || fault) && <AdminSignIn fault={fault} use={use} />}
      </main>
      <DropTarget
        hint="Drop to open"
        take={opener && ((files) => void opener.choose(files, "play"))}
      />
      <footer>
        Vedette {site.value?.version} ·{" "}
        <a href={document.querySelector<HTMLLinkElement>("link[rel=license]")?.href}>Licences</a>
      </footer>
    </div>
  );
}
