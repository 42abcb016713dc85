import assert from "node:assert/strict";
import { test } from "node:test";
import { create, fromJson, type JsonObject } from "@bufbuild/protobuf";
import { OrderSchema } from "#wire/order";
import { UnitSchema } from "#wire/unit";
import { SnapshotSchema } from "#wire/view";
import { unitName } from "../../../../clients/web/src/game/format";
import { atPlace, fromTo } from "../../../../clients/web/src/game/landmarks";
import { orderText } from "../../../../clients/web/src/game/order-text";
import type { OrderKind } from "../../../../clients/web/src/net/session";
import { point } from "./boards";
import { briefing, combat, contact, steps, tell, unit } from "./telling";

const pickets = contact(1, "0702", { Pickets: 4 });
const start = { units: [unit("Scouts", "0202"), unit("Rifles", "0202")], contacts: [pickets] };
const told = (...events: JsonObject[]): string[] => tell(start, events).texts;
const toldUnder = (more: JsonObject, ...events: JsonObject[]): string[] =>
  tell({ ...start, turn: { number: 1 }, briefing: { ...briefing, ...more } }, events).texts;
const changed = (to: JsonObject, losses = false): JsonObject => ({
  contactChanged: { contact: to, losses },
});
const shot = combat({ attackers: ["Scouts"], target: { hex: "0702" }, dice: [5] });
const shotText = "Fire by Scouts on Pickets (foot, 4) at 0702. Rolled 5.";
const struck = (outcome: JsonObject): JsonObject =>
  combat({ defenders: ["Scouts"], origins: [{ hex: "0702" }], outcome });
const struckText = "Enemy fire on Scouts from Pickets (foot, 4) at 0702.";

void test("log: a stack's move is one line, and so is a glimpse of a mover", () => {
  const inStep = ["0302", "0402"].flatMap((hex) => [
    ...steps("Scouts", hex),
    ...steps("Rifles", hex),
  ]);
  assert.deepEqual(told(...inStep), ["Scouts and Rifles moved from 0202 to 0402."]);
  assert.deepEqual(
    told(
      { contactFound: { contact: contact(2, "0905", { Riders: 2 }) } },
      ...steps(2, "0805", "0705"),
      {
        contactLost: { id: 2, fate: "FATE_OUT_OF_SIGHT" },
      },
    ),
    ["Sighted: Riders (foot, 2), moving from 0905 to 0705, and lost from sight there."],
  );
});

void test("log: passing through a friend writes nothing", () => {
  const both = { ...start, contacts: [pickets, contact(2, "0802", { Riders: 2 })] };
  const joins = [
    { contactLost: { id: 2, fate: "FATE_JOINED", joined: 1 } },
    changed(contact(1, "0702", { Pickets: 4, Riders: 2 })),
  ];
  const leaves = [
    { contactFound: { contact: contact(3, "0602", { Riders: 2 }), splitFrom: 1 } },
    changed(pickets),
  ];
  assert.deepEqual(tell(both, [...joins, ...leaves, ...steps(3, "0502")]).texts, [
    "Seen moving: Riders (foot, 2), from 0802 to 0502.",
  ]);
  assert.deepEqual(tell(both, joins).texts, [
    "Seen moving: Riders (foot, 2), from 0802 to 0702, into another stack.",
  ]);
});

void test("log: steps from one friend straight to another are one move", () => {
  const at = (id: number, more = {}): JsonObject =>
    contact(id, `0${id}02`, { [`S${id}`]: 4, ...more });
  const [gains, loses] = [
    (id: number) => changed(at(id, { Riders: 2 })),
    (id: number) => changed(at(id)),
  ];
  const contacts = [at(1, { Riders: 2 }), at(2), at(3)];
  assert.deepEqual(tell({ contacts }, [loses(1), gains(2), gains(3), loses(2)]).texts, [
    "Seen moving: Riders (foot, 2), from 0102 to 0302, into another stack.",
  ]);
  assert.deepEqual(tell({ contacts }, [loses(1)], [gains(3)]).texts, [
    "No longer seen: Riders (foot, 2), in the stack at 0102.",
    "Sighted: Riders (foot, 2), in the stack at 0302.",
  ]);
});

void test("log: a shot has the effect that its contact shows, and no more", () => {
  const effect = (...events: JsonObject[]): string =>
    told(shot, ...events)
      .join("|")
      .replace(shotText, "");
  assert.equal(effect(), " No effect seen.");
  assert.equal(
    effect({ contactLost: { id: 1, fate: "FATE_DESTROYED" } }),
    " Enemy Pickets destroyed.",
  );
  assert.equal(
    effect(changed(contact(1, "0702", { Pickets: 3 })), ...steps(1, "0802")),
    " Enemy Pickets weakened from 4 to 3, and fell back to 0802.",
  );
  assert.doesNotMatch(
    effect({ contactLost: { id: 1, fate: "FATE_OUT_OF_SIGHT" } }),
    /destroyed|fell/,
  );
  assert.doesNotMatch(effect(changed(contact(1, "0702", { Others: 1 }))), /weakened/);
});

void test("log: a sealed move after a shot does not pass for a retreat", () => {
  const during = (activities: string[]): string[] =>
    toldUnder({ atOnce: true, phases: [{ activities }] }, shot, ...steps(1, "0802"));
  assert.deepEqual(during(["move", "fire"]), [
    `${shotText} No effect seen.`,
    "Seen moving: Pickets (foot, 4), from 0702 to 0802.",
  ]);
  assert.deepEqual(during(["fire"]), [`${shotText} Enemy Pickets fell back to 0802.`]);
  assert.deepEqual(told(struck({}), ...steps("Scouts", "0302")), [
    `${struckText} No effect.`,
    "Scouts moved from 0202 to 0302.",
  ]);
});

void test("log: of two attacks at one instant, the loss goes to the one that hit", () => {
  const hit = { unitHit: { id: "Scouts", loss: 1 } };
  assert.deepEqual(
    told(struck({ defenderLoss: 1, retreat: 1 }), struck({}), hit, ...steps("Scouts", "0102")),
    [
      `${struckText} Scouts weakened from 4 to 3, and fell back to 0102.`,
      `${struckText} No effect.`,
    ],
  );
});

void test("log: a barrage's profile is told as a strength", () => {
  const rules = { settings: [{ name: "combat.density_steps", value: "6, 12" }] };
  const texts = [0, 1, 2].map((density) =>
    toldUnder({ rules }, combat({ attackers: ["Scouts"], profile: { density } })).join(),
  );
  assert.deepEqual(
    texts.map((text) => /has strength (.*), and no armor/.exec(text)?.[1]),
    ["under 6", "6 to 11", "12 or more"],
  );
});

void test("log: an owner is told what the referee did", () => {
  const did = (id: string, event: JsonObject): string[] =>
    told({ notice: { corrected: { units: [id] } } }, event);
  assert.deepEqual(
    [
      did("Scouts", { unitPlaced: unit("Scouts", "0505", 2) }),
      did("Sappers", { unitPlaced: unit("Sappers", "0101") }),
      did("Scouts", { unitDestroyed: { id: "Scouts" } }),
      did("Scouts", { unitRemoved: "Scouts" }),
    ].flat(),
    [
      "The referee moved Scouts from 0202 to 0505 and changed its strength from 4 to 2.",
      "The referee added Sappers at 0101.",
      "The referee destroyed Scouts at 0202.",
      "The referee took Scouts out of the game.",
    ],
  );
  const { log } = tell(start, { byReferee: true, events: steps("Scouts", "0302") });
  assert.deepEqual(
    log.map(({ kind, text }) => [kind, text]),
    [["report", "By the referee's order: Scouts moved from 0202 to 0302."]],
  );
});

void test("log: a marker is told once, but not when it runs out", () => {
  const rules: JsonObject = {
    actions: [{ name: "hide", does: "mark", marks: "hiding" }],
    markerMeanings: [
      { name: "hiding" },
      { name: "running", text: "It is easy to see." },
      { name: "moved", builtIn: true },
    ],
    settings: [{ name: "marker.running.until", value: "next-turn" }],
  };
  const marked = (...markers: string[]): JsonObject => ({ unitChanged: { id: "Scouts", markers } });
  const { texts } = tell(
    { ...start, briefing: { ...briefing, rules } },
    [{ notice: { acted: { action: "hide", units: ["Scouts"] } } }, marked("hiding")],
    [...steps("Scouts", "0302"), marked("moved", "running")],
    [marked()],
    [marked("running")],
  );
  assert.deepEqual(texts, [
    "Scouts is now hiding.",
    "Scouts moved from 0202 to 0302 (running).",
    "Scouts is no longer hiding.",
    "Scouts is now running. It is easy to see.",
  ]);
});

void test("log: a roll says what it was for", () => {
  const rules = { settings: [{ name: "rule.nerve", value: "cohesion.level = 15" }] };
  assert.deepEqual(
    toldUnder({ rules }, { notice: { tested: { rule: "nerve", unit: "Scouts", dice: [19] } } }),
    ["Scouts rolled 19 to open fire, and failed: it falters, and does not fire."],
  );
});

void test("log: a point on a table is given by what is near", () => {
  const outline = [10, 16].flatMap((x) => (x === 10 ? [10, 16] : [16, 10]).map((y) => ({ x, y })));
  const areas = [{ id: "orchard", terrain: "woods", outline }];
  const view = fromJson(SnapshotSchema, {
    units: [{ id: "k", name: "Kestrel", at: { point: { x: 55, y: 36 } } }],
    briefing: {
      map: { table: { width: 72, depth: 48, unit: "inch", areas } },
      objectives: [{ name: "The mill", at: { point: { x: 30, y: 10 } }, radius: 2 }],
    },
  });
  assert.deepEqual(
    [point(12, 12), point(12, 6.8), point(30.5, 10), point(33, 13), point(70, 46)].map((at) =>
      atPlace(view, at),
    ),
    [
      "in the orchard",
      "3″ north of the orchard",
      "at the mill",
      "4″ south-east of the mill",
      "3″ north-west of the south-east corner",
    ],
  );
  assert.equal(atPlace(view, point(50.2, 36), true), "5″ west of Kestrel");
  assert.equal(
    fromTo(view, [point(12, 10.3), point(30, 10)]),
    "18″ east, from the orchard to the mill",
  );
  const textOf = (kind: OrderKind): string => orderText(view, create(OrderSchema, { kind }));
  const units = ["k"];
  assert.equal(
    textOf({ case: "move", value: { units, path: [point(12, 6.8)] } }),
    "Kestrel: move to a point 3″ north of the orchard",
  );
  assert.equal(
    textOf({ case: "act", value: { units, action: "search", target: point(12, 12) } }),
    "Kestrel: search in the orchard",
  );
  assert.equal(textOf({ case: "act", value: { units, action: "hide" } }), "Kestrel: hide");
});

void test("log: a unit with no name is not called by its type twice", () => {
  const named = (id: string, dummy = false): string =>
    unitName(create(UnitSchema, { id, type: "infantry", dummy }));
  assert.deepEqual(
    [named("b7"), named("infantry-2"), named("a-dummy-1", true)],
    ["Infantry b7", "Infantry 2", "Dummy a-1"],
  );
});

void test("log: a combat claims no advance as a retreat, and no kill that it cannot have made", () => {
  const sealed = { atOnce: true, phases: [{ name: "movement", activities: ["move"] }] };
  const shot = { attackers: ["Scouts"], target: { hex: "0702" }, dice: [1] };
  const opportunity = combat({ ...shot, kind: "COMBAT_KIND_OPPORTUNITY_FIRE" });
  const [fire, move] = toldUnder(sealed, opportunity, ...steps(1, "0602"));
  assert.match(fire ?? "", /Rolled 1\. No effect seen\.$/);
  assert.match(move ?? "", /^Seen moving: Pickets/);

  const enemy = { side: "red", units: [{ name: "Pickets", type: "foot", strength: 4 }] };
  const assault = combat({ ...shot, kind: "COMBAT_KIND_ASSAULT", enemy, outcome: {} });
  const lines = told(assault, { contactLost: { id: 1, fate: "FATE_DESTROYED" } });
  assert.match(lines.join("|"), /Rolled 1\. No effect\.\|Seen destroyed: Pickets/);
});

void test("log: a stack that moved is not named after those who then took its place", () => {
  const [horse, guns] = [{ Horse: 3 }, { Guns: 2 }];
  const { texts } = tell({ contacts: [contact(1, "0103", horse), contact(2, "0203", guns)] }, [
    ...steps(1, "0102"),
    { contactLost: { id: 2, fate: "FATE_JOINED", joined: 1 } },
    { contactChanged: { contact: contact(1, "0102", { ...horse, ...guns }) } },
    { contactChanged: { contact: contact(1, "0102", guns) } },
  ]);
  assert.match(texts[0] ?? "", /^Seen moving: Horse .*from 0103 to 0102/);
});
