// How WebDriver starts Debian's Firefox and WebKit. Playwright drives only its own builds of them.

import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";

export interface Profile {
  /** All that the browser stores is in this folder, and so are its downloads. */
  home: string;
  isPrivate: boolean;
}

export interface Engine {
  command: [string, ...string[]];
  capabilities(profile: Profile): object;
}

/** Beyond what geckodriver turns off, which includes updates, telemetry and safe browsing. */
const quietFirefox = {
  "app.normandy.enabled": false,
  "browser.region.network.url": "",
  "browser.safebrowsing.provider.mozilla.updateURL": "",
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disablePrefetch": true,
  "network.proxy.allow_bypass": false,
  "network.proxy.allow_hijacking_localhost": true,
  "network.proxy.failover_direct": false,
  "network.trr.mode": 5,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
};

export const firefox: Engine = {
  command: ["geckodriver", "--websocket-port=0"],
  capabilities({ home, isPrivate }) {
    const profile = join(home, "profile");
    mkdirSync(profile, { recursive: true });
    const prefs = {
      ...quietFirefox,
      "browser.download.alwaysOpenPanel": false,
      "browser.download.dir": home,
      "browser.download.folderList": 2,
      "browser.privatebrowsing.autostart": isPrivate,
    };
    return {
      browserName: "firefox",
      webSocketUrl: true,
      "moz:firefoxOptions": { args: ["-headless", "-profile", profile], prefs },
    };
  },
};

export const webkit: Engine = {
  command: ["WebKitWebDriver"],
  capabilities: ({ isPrivate }) => ({
    browserName: "webkit",
    "webkitgtk:browserOptions": {
      binary: resolve("tests/clients/web/browsers/webkit-browser.py"),
      args: isPrivate ? ["--private"] : [],
    },
  }),
};

export const environment = ({ home }: Profile): NodeJS.ProcessEnv => ({
  ...process.env,
  HOME: home,
  TMPDIR: home,
  XDG_CACHE_HOME: home,
  XDG_CONFIG_HOME: home,
  XDG_DATA_HOME: home,
  // On xvfb-run's display, even where the desktop is Wayland, and apart from the desktop's services.
  GDK_BACKEND: "x11",
  DBUS_SESSION_BUS_ADDRESS: "disabled:",
  DBUS_SYSTEM_BUS_ADDRESS: "disabled:",
  NO_AT_BRIDGE: "1",
  // Without this, a released Firefox ignores `services.settings.server`.
  MOZ_REMOTE_SETTINGS_DEVTOOLS: "1",
});
