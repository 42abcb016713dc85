import { fromBinary } from "@bufbuild/protobuf";
import { ClientMessageSchema, ServerMessageSchema } from "#wire/connection";
import type { Hazard } from "#wire/board";
import type { Order } from "#wire/order";
import { expect, type Locator, type Page, type WebSocket } from "@playwright/test";
import type { Board } from "../../../../clients/web/src/map/board";
import type { XY } from "../../../../clients/web/src/map/geometry";

/** A hex's number, a point on a table, or a point of the drawing. */
export type Spot = string | [number, number] | XY;

const doubleTapMs = 500;

/** Page object for one browser. It acts only through the mouse, touch and keyboard. */
export class Player {
  /** Every frame and response that the browser was sent. */
  readonly received: string[] = [];
  /** The kind of each order that the server took, or the name of its action. */
  readonly accepted: string[] = [];
  /** Each hazard that the browser was told of. */
  readonly hazards: Hazard[] = [];
  readonly prompt: Locator;
  readonly panel: Locator;
  readonly bubble: Locator;
  private lastPressed: string | RegExp | undefined;

  constructor(
    readonly page: Page,
    public board: Board | undefined,
    private readonly hasTouch: boolean,
  ) {
    this.prompt = page.getByRole("region", { name: "What to do next" });
    this.panel = page.getByRole("tabpanel");
    this.bubble = page.locator(".bubble");
    page.on("websocket", (socket) => this.recordTraffic(socket));
    page.on("response", (response) => {
      response.text().then(
        (text) => this.received.push(text),
        () => undefined,
      );
    });
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(name: string | RegExp): Promise<void> {
    // The page takes the second half of a double tap for a slip.
    if (this.hasTouch && name === this.lastPressed) await this.page.waitForTimeout(doubleTapMs);
    this.lastPressed = name;
    await (this.hasTouch ? this.button(name).tap() : this.button(name).click());
  }

  /** For a button that opens a confirmation dialog. */
  async pressAndConfirm(name: string): Promise<void> {
    await this.press(name);
    await this.page.getByRole("dialog").getByRole("button", { name }).click();
  }

  async tab(name: string): Promise<Locator> {
    await this.page.getByRole("tab", { name }).click();
    return this.panel;
  }

  async expand(title: string): Promise<void> {
    await this.page.locator("summary", { hasText: title }).click();
  }

  async pick(spot: Spot): Promise<void> {
    const { x, y } = await this.onScreen(spot);
    await (this.hasTouch ? this.page.touchscreen.tap(x, y) : this.page.mouse.click(x, y));
  }

  async drag(from: Spot, to: Spot): Promise<void> {
    const [start, end] = [await this.onScreen(from), await this.onScreen(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down();
    await this.page.mouse.move(end.x, end.y, { steps: 5 });
    await this.page.mouse.up();
  }

  /** Selects what is at `from`, picks the verb if one is named, aims, and confirms. */
  async order(from: Spot, to: Spot | undefined, verb?: string | RegExp): Promise<void> {
    await this.page.keyboard.press("Escape");
    await this.page.keyboard.press("Escape");
    await this.pick(from);
    if (verb) await this.press(verb);
    if (to) await this.pick(to);
    await this.press("Confirm");
  }

  /** A drag by one finger. Playwright has none of its own, so this needs Chromium. */
  async swipe(from: Spot, to: Spot): Promise<void> {
    const [start, end] = [await this.onScreen(from), await this.onScreen(to)];
    const screen = await this.page.context().newCDPSession(this.page);
    const now = Date.now() / 1000;
    // It rests before it lifts. Otherwise it is a fling, and the next tap would only stop that.
    for (const touch of [
      { type: "touchStart" as const, touchPoints: [start], timestamp: now - 0.2 },
      { type: "touchMove" as const, touchPoints: [end], timestamp: now - 0.1 },
      { type: "touchEnd" as const, touchPoints: [], timestamp: now },
    ])
      await screen.send("Input.dispatchTouchEvent", touch);
    await screen.detach();
  }

  /** Counts, in the page, each press of a button or a finger from now on. */
  async countPresses(): Promise<() => Promise<number>> {
    const tally = await this.page.evaluateHandle(() => {
      const presses = { count: 0 };
      addEventListener("pointerdown", () => presses.count++, { capture: true });
      return presses;
    });
    return () => tally.evaluate(({ count }) => count);
  }

  /** Keeps back all that the page sends, until the function that this gives is called. */
  async holdFrames(): Promise<() => Promise<void>> {
    const release = await this.page.evaluateHandle(() => {
      const { prototype } = window.WebSocket;
      const real = Object.getOwnPropertyDescriptor(prototype, "send") ?? {};
      const held: (() => void)[] = [];
      prototype.send = function (frame) {
        held.push(() => this.send(frame));
      };
      return () => {
        Object.defineProperty(prototype, "send", real);
        for (const send of held) send();
      };
    });
    return () => release.evaluate((act) => act());
  }

  async endPhase(): Promise<void> {
    const status = this.page.locator(".masthead, .prompt strong");
    const statusText = async (): Promise<string> =>
      (await status.allInnerTexts()).join() +
      (await this.page.locator("[aria-current]").allInnerTexts()).join();
    await expect(this.button("End phase")).toBeEnabled();
    const before = await statusText();
    await this.press("End phase");
    await expect(async () => {
      const again = this.page.getByRole("dialog").getByRole("button", { name: "End phase" });
      if (await again.isVisible()) await again.click();
      expect(await statusText()).not.toBe(before);
    }).toPass({ timeout: 20_000, intervals: [50] });
  }

  async say(text: string): Promise<void> {
    await this.tab("Chat");
    await this.page.getByLabel("Message").fill(text);
    await this.press("Send");
  }

  /** All that is in the page or that the browser keeps for it. */
  async pageAndStorage(): Promise<string> {
    const kept = await this.page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
    return (await this.page.content()) + kept;
  }

  async onScreen(spot: Spot): Promise<XY> {
    const { board } = this;
    let point: XY;
    if (board?.kind === "hex" && typeof spot === "string") point = board.centre(board.cellOf(spot));
    else if (board?.kind === "table" && Array.isArray(spot))
      point = { x: spot[0] * board.scale, y: spot[1] * board.scale };
    else if (typeof spot === "object" && "x" in spot) point = spot;
    else throw new Error(`${String(spot)} is not on this board`);
    return this.page
      .locator("svg.marks > g")
      .first()
      .evaluate(async (marks: SVGGElement, at) => {
        // The camera follows a change of layout a frame later.
        for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
        const { x, y } = DOMPoint.fromPoint(at).matrixTransform(marks.getScreenCTM() ?? undefined);
        return { x, y };
      }, point);
  }

  private recordTraffic(socket: WebSocket): void {
    const sent = new Map<string, Order["kind"]>();
    socket.on("framesent", ({ payload }) => {
      const { kind } = fromBinary(ClientMessageSchema, Buffer.from(payload));
      if (kind.case === "order") sent.set(kind.value.id, kind.value.kind);
    });
    socket.on("framereceived", ({ payload }) => {
      this.received.push(payload.toString());
      const { kind } = fromBinary(ServerMessageSchema, Buffer.from(payload));
      if (kind.case === "snapshot") this.hazards.push(...kind.value.hazards);
      for (const { kind: event } of kind.case === "update" ? kind.value.events : [])
        if (event.case === "hazardPlaced") this.hazards.push(event.value);
      const order = kind.case === "update" ? sent.get(kind.value.orderId) : undefined;
      if (order?.case) this.accepted.push(order.case === "act" ? order.value.action : order.case);
    });
  }
}
