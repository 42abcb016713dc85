import type { JSX } from "preact";
import { CloudKind } from "#wire/board";
import type { Briefing, Rules } from "#wire/briefing";
import { sideName } from "../game/format";
import { Counter, Picture } from "../ui/pictures";
import type { Board } from "./board";
import { circle, paint, type CanvasContext, sprite } from "./canvas";
import { hexsideKeyText, terrainKeyText } from "./cost-text";
import { type Face, hasFacing } from "./faces";
import { fogColour, type Shade } from "./fog";
import { hazardPicture } from "./hazards";
import { elevationsOf } from "./hex-ground";
import { RulesKey } from "./rules-key";
import { paintCloud, starPicture } from "./scene";
import { shipClassOf } from "./ships";
import { colourOf, unknownSide } from "./sides";
import {
  contourColour,
  heightTint,
  motifOf,
  openGround,
  paintHexsides,
  paintRoads,
  styleOf,
} from "./terrain";

const tile = "M-46 -46h92v92h-92Z";

const swatchOf = (name: string, draw: (context: CanvasContext) => void): HTMLCanvasElement =>
  sprite(`legend ${name}`, 72, 50, (context) => {
    paint(context, tile, openGround, { colour: "#8b8568", width: 2 });
    draw(context);
  });

export const terrainSwatch = (name: string, rules: Rules | undefined): HTMLCanvasElement =>
  swatchOf(`terrain ${name}`, (context) => {
    paint(context, tile, styleOf(name).fill);
    context.drawImage(motifOf(name, 72, 0), -50, -50, 100, 100);
    if (name === rules?.roadTerrain) paintRoads(context, "M-42 18Q0 18 42 -18");
  });

export const hexsideSwatch = (name: string): HTMLCanvasElement =>
  swatchOf(`side ${name}`, (context) => paintHexsides(context, name, "M-38 24L-14 -16H38"));

export const heightSwatch = (): HTMLCanvasElement =>
  swatchOf("height", (context) =>
    paint(context, "M-46 46L-20 -6H16L46 -46V46Z", heightTint(1), {
      colour: contourColour,
      width: 4,
    }),
  );

function LegendItem({ picture, text }: { picture: HTMLCanvasElement; text: string }): JSX.Element {
  return (
    <li>
      <Picture picture={picture} />
      {text}
    </li>
  );
}

function Swatch({
  name,
  draw,
  text,
}: {
  name: string;
  draw: (context: CanvasContext) => void;
  text: string;
}): JSX.Element {
  return <LegendItem picture={swatchOf(name, draw)} text={text} />;
}

function GroundKey({ board }: { board: Board }): JSX.Element {
  const { rules } = board;
  const used = new Set(
    board.kind === "hex"
      ? board.map.grounds.flatMap(({ terrain }) => terrain)
      : [rules?.terrain[0]?.name, ...board.map.areas.map(({ terrain }) => terrain)],
  );
  if (board.kind === "hex" && board.chained.size > 0) used.add(rules?.roadTerrain);
  const features = new Set(
    board.kind === "hex" ? board.map.hexsides.map(({ feature }) => feature) : [],
  );
  const heights = board.kind === "hex" ? elevationsOf(board) : [];
  const blocks =
    board.kind === "hex" && board.map.elevationBlocks ? "; higher hexes block sight" : "";
  return (
    <ul class="key">
      {rules?.terrain
        .filter(({ name }) => used.has(name))
        .map((terrain) => (
          <LegendItem
            picture={terrainSwatch(terrain.name, rules)}
            text={terrainKeyText(terrain, rules)}
          />
        ))}
      {[...features].map((name) => (
        <LegendItem picture={hexsideSwatch(name)} text={hexsideKeyText(name, rules)} />
      ))}
      {heights.length > 1 && (
        <LegendItem
          picture={heightSwatch()}
          text={`Darker is higher: ${heights[0] ?? 0} to ${heights.at(-1) ?? 0} m${blocks}`}
        />
      )}
      <Swatch
        name="objective"
        draw={(context) => context.drawImage(starPicture(64), -36, -36, 72, 72)}
        text="Objective, with its points"
      />
    </ul>
  );
}

function HazardKey({ briefing }: { briefing: Briefing }): JSX.Element {
  const [own, enemy] = coloursFor(briefing);
  return (
    <ul class="key wide">
      <LegendItem
        picture={hazardPicture({ colour: own, isHostile: false }, 72)}
        text="A hazard, such as mines, in its side's colour"
      />
      <LegendItem
        picture={hazardPicture({ colour: enemy, isHostile: true }, 72)}
        text="An enemy's hazard that you have met"
      />
    </ul>
  );
}

/** The seat's own, and another side's. */
function coloursFor(briefing: Briefing): [string, string] {
  const own = briefing.seat?.side || (briefing.sides[0]?.id ?? "");
  const other = briefing.sides.find(({ id }) => id !== own)?.id ?? "";
  return [colourOf(briefing, own), colourOf(briefing, other)];
}

/** What the rules take a unit to be, unless the scenario says. */
const typeOfUnits = ({ rules }: Briefing): string | undefined =>
  rules?.settings.find(({ name }) => name === "unit.type")?.value;

function CounterKey({ briefing, isRound }: { briefing: Briefing; isRound: boolean }): JSX.Element {
  const [own, colour] = coloursFor(briefing);
  const type = typeOfUnits(briefing);
  const isAtSea = hasFacing(briefing) && shipClassOf(type) !== undefined;
  const card: Face = {
    level: "full",
    colour: own,
    type: "infantry",
    figures: isRound ? "3" : "3-6",
    isRound,
  };
  const unit = isAtSea ? { ...card, type, figures: "3", heading: 60 } : card;
  const unitText = isAtSea
    ? "A ship, with its strength (D for a dummy). Its bow shows its heading."
    : isRound
      ? "A unit, with its strength (D for a dummy)"
      : "A unit: strength (D for a dummy) and movement";
  const enemy: Face = { ...unit, colour, allegiance: "hostile", figures: "3" };
  const top: Face = { ...enemy, level: "top", heading: undefined };
  const dugIn: [Face, string] = [{ ...card, isDugIn: true }, "Dug in"];
  const printed = { ...card, factors: "6-4-8" };
  const byHand: [Face, string][] = [
    [printed, "A unit with printed factors"],
    [{ ...card, factors: "3-2-8", isFlipped: true }, "Flipped: its corner is turned down"],
    [{ ...printed, hasPrivateMarker: true }, "It has a marker that only its side knows of"],
    [{ ...printed, hasShownMarker: true }, "It has a marker that an examiner sees"],
    [{ ...printed, isOnShow: true }, "It is being shown to the enemy"],
  ];
  const byCourier: [Face, string][] = [
    [{ ...unit, isHeadquarters: true }, "A commander's headquarters"],
    [{ ...card, figures: "3", isFriend: true }, "Pale rim: a friend, under another commander"],
    [{ ...card, lost: "T2" }, "A friend, last seen here in turn 2"],
    [
      { ...enemy, heading: undefined, lost: "T2", isEnclosed: true },
      "With a seal: here in turn 2, by a map that came in a letter",
    ],
  ];
  const rows: [Face, string][] = [
    [unit, unitText],
    ...(isAtSea ? [] : [dugIn]),
    ...(briefing.freePlay ? byHand : []),
    [enemy, "An enemy that you have examined"],
    [top, isAtSea ? "Its strength and heading are not known" : "Only its top counter is seen"],
    [{ ...top, colour: unknownSide, allegiance: "unknown" }, "Its side is not known"],
    [{ ...top, level: "estimate", figures: "≈5" }, "A report of strength, which may be wrong"],
    [{ level: "position", colour: unknownSide }, "Something is there"],
    [{ ...enemy, isUnobserved: true }, "Dotted edge: known, but none of your units observes it"],
    [
      { ...enemy, heading: undefined, lost: "T2" },
      "Last known here, in turn 2; with * the place was in view, and showed no sign of it",
    ],
    ...(briefing.couriers ? byCourier : []),
  ];
  return (
    <ul class="key wide">
      {rows.map(([face, text]) => (
        <li>
          <Counter face={face} />
          {text}
        </li>
      ))}
    </ul>
  );
}

export function Legend({ board, briefing }: { board: Board; briefing: Briefing }): JSX.Element {
  const hasKinds = (briefing.rules?.targetKinds.length ?? 0) > 0;
  const bare = briefing.rules?.terrain[0]?.name ?? "";
  const onGround = (shade: Shade) => (context: CanvasContext) => {
    paint(context, tile, styleOf(bare).fill);
    paint(context, tile, fogColour(shade));
  };
  const cloud = circle({ x: 0, y: 0 }, 32);
  return (
    <>
      <h3>Ground</h3>
      <GroundKey board={board} />
      <HazardKey briefing={briefing} />
      {board.kind === "table" && board.map.groundScale && <p>{board.map.groundScale}.</p>}
      <h3>Sight</h3>
      <ul class="key wide">
        <Swatch
          name={`seen ${bare}`}
          draw={onGround("seen")}
          text="An enemy standing here would be seen"
        />
        {hasKinds && (
          <Swatch
            name={`mostly ${bare}`}
            draw={onGround("mostlySeen")}
            text="Seen, except for some kinds of enemy"
          />
        )}
        <Swatch
          name={`half ${bare}`}
          draw={onGround("halfSeen")}
          text="In view, but an enemy could hide here"
        />
        <Swatch name={`unseen ${bare}`} draw={onGround("unseen")} text="Out of sight" />
        {board.kind === "table" && (
          <Swatch
            name="smoke"
            draw={(context) => paintCloud(context, CloudKind.UNSPECIFIED, cloud, 0.5)}
            text="Smoke. In a smoke screen, a unit sees and is seen only from contact."
          />
        )}
        {board.kind === "table" && (
          <Swatch
            name="light"
            draw={(context) => paintCloud(context, CloudKind.LIGHT, cloud, 0.5)}
            text="The light of a flare"
          />
        )}
      </ul>
      {hasKinds && (
        <p>
          The shading is for an enemy with no traits or markers, and other kinds may show where it
          would not. The sight tool names them, and can shade the map for each.
        </p>
      )}
      <h3>Counters</h3>
      <ul class="key">
        {briefing.sides.map(({ id }) => (
          <Swatch
            name={colourOf(briefing, id)}
            draw={(context) => paint(context, tile, colourOf(briefing, id))}
            text={sideName(briefing, id)}
          />
        ))}
      </ul>
      <CounterKey briefing={briefing} isRound={board.kind === "table"} />
      <p>
        A green dot marks a unit that can still act in this phase, and a burst a recent fight. The
        main markers are in yellow. In a crowd they shrink to initials, or to a yellow dot: select
        the counter to read them all. A line of dots and dashes is what is left of a march.
      </p>
      {briefing.rules && <RulesKey rules={briefing.rules} />}
    </>
  );
}
