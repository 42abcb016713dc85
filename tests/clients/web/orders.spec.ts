// Every kind of order can be given through the page, and the server takes it.

import { expect, test } from "./support/fixtures";
import type { Spot } from "./support/player";
import { bundled, bundledNames, scenario } from "./support/server";

/** Blue's one unit is at [10, 10], far from Red's. */
function drillScenario(rules: string[], trait?: string, terrain?: string): string {
  const size = rules.includes("naval-night") ? 6000 : 100;
  const outline = "[[13, 6], [20, 6], [20, 14], [13, 14]]";
  return `
    format = 1
    rules = ${JSON.stringify(rules)}
    side = [{ id = "blue" }, { id = "red" }]
    unit = [
      { id = "b", side = "blue", at = [10, 10], traits = [${trait ? `"${trait}"` : ""}] },
      { id = "r", side = "red", at = [${size * 0.9}, ${size * 0.9}] },
    ]
    [map]
    width = ${size}
    depth = ${size}
    area = [${terrain ? `{ id = "a", terrain = "${terrain}", outline = ${outline} }` : ""}]`;
}

interface Action {
  name: string;
  rules: string[];
  by?: string;
  fires?: true;
  at?: Spot;
  into?: string;
}

const actions: Action[] = [
  { name: "take-position", rules: ["acquisition"] },
  { name: "spot", rules: ["expertise-spotting"], at: [15, 10], into: "woods" },
  { name: "entrench", rules: ["division-spotting"] },
  { name: "searchlight", rules: ["naval-night"], by: "cruiser" },
  { name: "flare", rules: ["terrain-class"], at: [15, 10] },
  { name: "hide", rules: ["stealth"], by: "ninja" },
  { name: "crawl", rules: ["stealth"], by: "ninja" },
  { name: "smoke-bomb", rules: ["stealth"], by: "ninja", fires: true, at: [15, 10] },
  {
    name: "smoke-shell",
    rules: ["acquisition", "drifting-smoke"],
    by: "mortar",
    fires: true,
    at: [60, 20],
  },
  { name: "smoke-screen", rules: ["acquisition", "drifting-smoke"], by: "vehicle", fires: true },
];

test("these tests know every action of every bundled scenario", async ({ server }) => {
  const names = new Set<string>();
  for (const each of bundledNames) {
    const { briefing } = await server.host(bundled(each));
    for (const { name } of briefing.rules?.actions ?? []) names.add(name);
  }
  expect(names).toEqual(new Set([...actions.map(({ name }) => name), "examine"]));
});

for (const { name, rules, by, fires, at, into } of actions) {
  test(`the action ${name}`, async ({ server, openSeat }) => {
    const blue = await openSeat(await server.host(drillScenario(rules, by, into)), "blue");
    if (fires) await blue.endPhase();
    await blue.order([10, 10], at, new RegExp(`^${name.replace("-", " ")}$`, "i"));
    await expect.poll(() => blue.accepted).toContain(name);
  });
}

test("a look is spent on a counter", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("outposts")), "blue");
  await blue.press("Examine 0505");
  await expect(blue.panel).toContainText("Now seen: Foot guards");
});

test("deployment, and the choice of a reinforcement's entry", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("bridge")), "blue");
  await expect(blue.prompt).toContainText("Deploy your units");
  await blue.order("0101", "0202");
  await (await blue.tab("Units")).getByRole("button", { name: /Latecomers/ }).click();
  await blue.pick("0106");
  await blue.press("Confirm");
  await expect(await blue.tab("Units")).toContainText(/Pioneers.*0202.*Latecomers.*0106/);
});

test("digging, halting, standing orders, barrage, assault and conceding", async ({
  server,
  openSeat,
}) => {
  await server.kill();
  server.hasUsualDelay = true;
  await server.start();
  const blue = await openSeat(await server.host(scenario("bridge"), "?bot=red"), "blue");
  await blue.endPhase();
  await blue.order("0101", undefined, "Dig in");
  await blue.order("0303", undefined, "Halt");
  await blue.order("0404", "0504", "Prepared assault");
  await blue.press(/^Put .* on top$/);
  await blue.expand("Standing orders");
  await blue.panel.getByLabel("Without an order").selectOption("Hold fire");
  await blue.press("Line of retreat");
  await blue.pick("0104");
  await blue.press("Confirm");
  await expect(blue.button("Forget 0104")).toBeVisible();
  await expect(blue.panel.getByLabel("Without an order").locator(":checked")).toHaveText(
    "Hold fire",
  );
  await blue.endPhase();
  await blue.order("0303", "0605");
  await blue.press("Assault 0504");
  await expect(blue.bubble.getByRole("table", { name: "Chances" })).toContainText(/\d%/);
  await blue.press("Confirm");
  await blue.tab("Game");
  await blue.pressAndConfirm("Concede");
  await expect(blue.prompt).toContainText("Victory for Red");
  expect(blue.accepted).toEqual([
    ...["endPhase", "digIn", "endMovement", "declareAttack", "chooseTop", "setStandingOrders"],
    ...["setStandingOrders", "endPhase", "barrage", "assault", "concede"],
  ]);
});

test("on a table: waypoints, a facing, and a turn on the spot", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("ridge")), "blue");
  await blue.order([10, 10], [10, 20], "Turn");
  await expect.poll(() => blue.accepted).toEqual(["move"]);
  await blue.pick([7, 10]);
  await blue.press("Go on");
  await blue.pick([7, 14]);
  await blue.press("Face");
  await blue.pick([1, 14]);
  await expect(blue.bubble).toContainText("Move to (7, 14), facing 270°: 7 of 8 movement");
  await blue.press("Confirm");
  await expect(await blue.tab("Units")).toContainText(/\(7, 14\).*movement 1 of 8/);
});

for (const layout of ['low_columns = "odd"', 'right_rows = "even"', 'right_rows = "odd"']) {
  test(`the map agrees with the server on neighbours, with ${layout}`, async ({
    server,
    openSeat,
  }) => {
    const match = await server.host(scenario("mill").replace("[map]", `[map]\n${layout}`));
    const blue = await openSeat(match, "blue");
    // A path by waypoints is the client's own, so the server rejects any step to a non-neighbour.
    await blue.pick("0202");
    await blue.pick("0302");
    await blue.press("Go on");
    await blue.pick("0404");
    await blue.press("Confirm");
    await expect(await blue.tab("Units")).toContainText(/Scouts.*0404/);
  });
}

test("units in two places fire together", async ({ server, openSeat }) => {
  const match = await server.host(scenario("mill").replace('at = "0702"', 'at = "0403"'));
  const [blue, referee] = [await openSeat(match, "blue"), await openSeat(match, "referee")];
  await blue.endPhase();
  await blue.pick("0202");
  await blue.pick("0403");
  const noEffect = blue.bubble.getByRole("cell").last();
  const [alone, box] = [await noEffect.innerText(), await blue.button("Confirm").boundingBox()];
  const others = blue.page.getByLabel("Add another unit");
  await expect(others.getByRole("option")).toHaveText(["and…", "Rifles at 0304"]);
  await others.selectOption("Rifles at 0304");
  await expect(noEffect).not.toHaveText(alone);
  expect(await blue.button("Confirm").boundingBox()).toEqual(box);
  await blue.press("Confirm");
  await expect(referee.panel).toContainText("Fire by Scouts and Rifles on Pickets");
});

test("a stack's standing order leaves each unit's others alone", async ({ server, openSeat }) => {
  const blue = await openSeat(await server.host(scenario("bridge")), "blue");
  const take = async (name: string): Promise<void> => {
    await (await blue.tab("Units")).getByRole("button", { name }).click();
    await blue.expand("Standing orders");
  };
  const discipline = blue.panel.getByLabel("Without an order");
  await take("Second wave");
  await discipline.selectOption("Hold fire");
  await blue.panel.getByRole("checkbox", { name: "First wave" }).check();
  await blue.panel.getByLabel("Halt on a new contact").click();
  await expect.poll(() => blue.accepted).toHaveLength(3);
  for (const [name, kept] of Object.entries({
    "First wave": "Return fire",
    "Second wave": "Hold fire",
  })) {
    await take(name);
    await expect(discipline.locator(":checked")).toHaveText(kept);
    await expect(blue.panel.getByLabel("Halt on a new contact")).toBeChecked();
  }
});
