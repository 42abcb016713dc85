// What the page calls each key of a scenario, and on which tab. Controls and faults both use it.

import { titled } from "../game/format";
import { keywordIn, type Path } from "./draft/toml";

const labels: Record<string, Record<string, string>> = {
  "": {
    title: "Title",
    description: "Told to every side",
    turns: "Turns",
    play: "Sides play",
    rules: "Rule set",
    free_play: "Free play",
    review: "The referee releases each phase",
    combat: "Combat is settled by",
    clock_seconds: "Seconds for each phase",
    seed: "Seed for the dice",
    phases: "Sequence of play",
    phase: "Sequence of play",
    sight: "Sight",
    options: "Options",
    conditions: "Weather and light",
    couriers: "Couriers",
    victory: "Victory",
    terrain: "Own terrain",
    traits: "Own traits",
  },
  victory: { losses_per_point: "Lost strength that costs a point" },
  traits: { unit: "Own traits for units", side: "Own traits for sides" },
  options: {
    stacking_limit: "Stacking limit",
    zones_of_control: "Zones of control",
    mandatory_combat: "A stack must attack an exposed enemy beside it",
    combat: "Combat is settled by",
    unobserved_stacks: "An unobserved stack shows",
    vantage_sees_into_villages: "Vantage points see into villages",
    day_range: "Range by day",
    night_range: "Range at night",
    limited_range: "Range into limiting terrain",
    height_extends_range: "Height extends range",
  },
  "options/zones-of-control": {
    on: "Zones of control",
    range: "Reach of a zone",
    not_from: "Units with no zone",
    ignored_by: "Units that are not stopped",
    not_into: "No zone reaches into",
    not_out_of: "No zone reaches out of",
    not_across: "No zone reaches across",
  },
  sight: {
    range: "Sight range",
    night_range: "At night or in fog",
    blocks: "Blocks sight",
    hides: "Hides units",
    hidden_within: "Hidden units are seen within",
    examine_within: "Stacks are examined within",
  },
  "conditions/change": { turn: "Turn" },
  map: { unit: "Measured in", ground_scale: "Ground scale" },
  "map/area": {
    id: "Name",
    terrain: "Terrain",
    height: "Height",
    on: "Stands on",
    outline: "Corners",
  },
  objective: { name: "Name", at: "Place", points: "Points", radius: "Radius" },
  side: {
    id: "Id",
    name: "Name",
    alliance: "Alliance",
    breaks_at: "Breaks after losing",
    traits: "Traits",
    intelligence: "Told to this side alone",
  },
  commander: {
    id: "Seat",
    name: "Name",
    side: "Side",
    formations: "Formations",
    headquarters: "Headquarters",
    intelligence: "Told to this commander alone",
  },
  couriers: {
    speed: "Ride in a turn",
    traits: "They ride as a unit with",
    together: "Together within",
    capture_within: "Captured within",
    capture_chance: "Chance of capture, in 6",
    letters: "Most letters in a turn",
  },
  zone: {
    id: "Name",
    side: "Side",
    setup: "What it is for",
    from: "From corner",
    to: "To corner",
    hexes: "Single hexes",
  },
  hazard: {
    name: "Name",
    side: "Side",
    at: "Place",
    stock: "How many",
    radius: "Radius",
    alarm: "Its side is told when an enemy meets it",
  },
  expect: {
    observer: "Observer",
    target: "Target",
    observed: "Observed",
    examined: "Examined",
    located: "Located",
    needs: "Roll needed",
    grade: "Grade",
  },
  unit: {
    id: "Id",
    name: "Name",
    side: "Side",
    at: "Place",
    type: "Type",
    formation: "Formation",
    strength: "Strength",
    movement: "Movement",
    traits: "Traits",
    markers: "Markers",
    zone: "Zone",
    arrives: "Arrives on turn",
    tray: "Starts in the tray, off the map",
    factors: "Factors",
    back_factors: "Back factors",
    picture: "Picture",
    back_picture: "Back picture",
    face: "Starts with",
    fire_range: "Fire range",
    barrage_range: "Barrage range",
    facing: "Facing",
    base: "Base",
    height: "Height",
    awareness: "Awareness",
    dummy: "Dummy",
    top: "On top of its stack",
    patrol: "Patrol",
  },
};

/** The same for every spelling of the keys. */
export const pathText = (path: Path): string => path.map(keywordIn).join("/");

/** Undefined for a key that has no control of its own. */
export function labelOf(path: Path): string | undefined {
  const keys = path.filter((part) => typeof part === "string");
  const [table, key] = [pathText(keys.slice(0, -1)), keywordIn(keys.at(-1))];
  const own = Object.entries(Object.hasOwn(labels, table) ? (labels[table] ?? {}) : {});
  const label = own.find(([each]) => keywordIn(each) === key)?.[1];
  // The rule set or the author names the keys of these.
  return label ?? (/^(conditions|terrain|phase)\b/.test(table) ? titled(key) : undefined);
}

const tabs: [RegExp, string][] = [
  [/^map\/(area|terrain|hexsides|roads|elevation|default-elevation)\b/, "Ground"],
  [/^map\b/, "Map"],
  [/^(unit|file)\b/, "Units"],
  [/^(objective|zone|hazard)\b/, "Places"],
  [/^(title|description|turns|play|side|commander|couriers|conditions|victory)\b/, "Scenario"],
];

export const tabOf = (path: Path): string =>
  tabs.find(([keys]) => keys.test(pathText(path)))?.[1] ?? "Rules";
