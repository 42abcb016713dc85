import type { JSX } from "preact";
import { useCallback, useEffect, useMemo, useState } from "preact/hooks";
import { EditorPage } from "../editor/editor-page";
import { DropTarget } from "../import/dropping";
import { MapPage } from "../import/map-page";
import { ModulePage } from "../import/module/module-page";
import { Opener } from "../import/opener";
import { isOnPassingStep } from "../import/use-back";
import { AdminApi, HttpError } from "../net/http";
import { saveAdminToken, savedAdminToken } from "../net/link-store";
import { ErrorMessage, Field, Form } from "../ui/controls";
import { errorText, useLoaded } from "../ui/hooks";
import { Logo } from "../ui/pictures";
import { useTitle } from "../ui/title";
import { Games } from "./games";
import { NewGame } from "./new-game";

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

function SignIn({
  fault,
  use,
}: {
  fault: string | undefined;
  use: (token: string) => void;
}): JSX.Element {
  return (
    <section class="card" aria-label="Host a game">
      <h2>Host a game</h2>
      <p>
        To play, open the link that you were given. To start games, give the admin token that the
        server printed, or that it was started with.
      </p>
      <Form
        label="Sign in"
        class="grid"
        submit={(formValues) => {
          use(formValues.text("token").trim());
          return Promise.resolve(undefined);
        }}
      >
        <Field label="Admin token">
          <input type="password" name="token" required />
        </Field>
        <button class="primary">Sign in</button>
      </Form>
      <ErrorMessage text={fault} />
    </section>
  );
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
  const admin = useMemo(
    () => (key.token === undefined ? undefined : new AdminApi(key.token)),
    [key],
  );
  const { value: hosting, error } = useLoaded(
    useCallback(
      async () =>
        admin && {
          opener: new Opener(admin, show),
          server: await admin.server(),
          ...(await admin.scenarios()),
        },
      [admin, show],
    ),
  );
  const use = (token: string | undefined): void => {
    saveAdminToken(token);
    setKey({ token });
  };
  const fault =
    error instanceof HttpError && error.status === 401
      ? "That is not this server's admin token."
      : error
        ? errorText(error)
        : undefined;
  const opener = hosting?.opener;
  const stage = opener?.stage.value;
  const isImporting = stage?.kind === "map" || stage?.kind === "module";
  const place = !hosting || draftId === undefined ? "Lobby" : draftId ? "Draft" : "Editor";
  useTitle(isImporting ? "Import" : place, "Vedette");
  const goTo = (next: string | undefined): void => {
    opener?.close();
    show(next);
  };
  const showLinks = (gameId: string): void => {
    setCreated(gameId);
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
        {hosting && <button onClick={() => use(undefined)}>Sign out</button>}
      </header>
      <main>
        {hosting && (
          <NewGame
            opener={hosting.opener}
            bundled={hosting.scenarios}
            onCreated={setCreated}
            openEditor={() => goTo("")}
          />
        )}
        <Games
          key={created}
          admin={opener?.admin}
          addresses={hosting?.server.addresses}
          created={created}
          onCreated={setCreated}
        />
        {(!admin || fault) && <SignIn fault={fault} use={use} />}
      </main>
      <DropTarget
        hint="Drop to open"
        take={opener && ((files) => void opener.choose(files, "play"))}
      />
      <footer>
        Vedette {hosting?.server.version} ·{" "}
        <a href={document.querySelector<HTMLLinkElement>("link[rel=license]")?.href}>Licences</a>
      </footer>
    </div>
  );
}
