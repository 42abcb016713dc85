import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { expect } from "@playwright/test";
import { Builder, type WebDriver } from "selenium-webdriver";
import logInspector from "selenium-webdriver/bidi/logInspector.js";
import { type Engine, environment, firefox, type Profile } from "./engines";
import { freePort } from "./network";

const windowSize = { width: 1360, height: 900 };

/** Undefined if it fails or hangs, which must not keep a browser from being stopped. */
export const briefly = <Result>(task: Promise<Result>): Promise<Result | undefined> =>
  Promise.race([task.catch(() => undefined), setTimeout(20_000, undefined, { ref: false })]);

/** A browser under WebDriver. A second start has the same profile. */
export class Browser {
  private session: WebDriver | undefined;
  private stopDriver: (() => Promise<unknown>) | undefined;

  /** `proxy` is WebDriver's capability of that name. `report` gets each fault in a page. */
  constructor(
    private readonly engine: Engine,
    readonly profile: Profile,
    private readonly proxy: object,
    private readonly report: (fault: string) => void,
  ) {}

  get driver(): WebDriver {
    if (!this.session) throw new Error("the browser is not running");
    return this.session;
  }

  async start(): Promise<void> {
    const { engine, profile, proxy, report } = this;
    this.session = await new Builder()
      .disableEnvironmentOverrides()
      .usingServer(await this.startDriver())
      .withCapabilities({ ...engine.capabilities(profile), proxy })
      .build();
    if (engine === firefox)
      await (await logInspector(this.session)).onJavascriptException(({ text }) => report(text));
    await this.session.manage().window().setRect(windowSize);
  }

  async quit(): Promise<void> {
    if (this.session) await briefly(this.session.quit());
    await this.stopDriver?.();
    this.session = this.stopDriver = undefined;
  }

  /** In a window of its own, since WebKit draws no tab that is behind another. */
  async openTab(): Promise<void> {
    await this.driver.switchTo().newWindow("window");
    await this.driver.manage().window().setRect(windowSize);
  }

  /** Gives its address. */
  private async startDriver(): Promise<string> {
    const [program, ...flags] = this.engine.command;
    const port = await freePort();
    const child = spawn(program, ["--host=127.0.0.1", `--port=${port}`, ...flags], {
      env: environment(this.profile),
      stdio: ["ignore", "pipe", "pipe"],
    });
    await once(child, "spawn");
    // Its output closes only once the browser's processes have ended too.
    this.stopDriver = async () => child.kill() && briefly(once(child, "close"));
    // WebKit's driver has no log of a page's exceptions. The browser prints them, unless private.
    for (const output of [child.stdout, child.stderr])
      createInterface(output).on("line", (line) => {
        if (/CONSOLE (JS|SECURITY) ERROR/.test(line)) this.report(line);
      });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => fetch(`${address}/status`)).toPass({ timeout: 20_000, intervals: [50] });
    return address;
  }
}
