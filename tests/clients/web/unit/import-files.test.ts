import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import {
  missingFrom,
  rosterChoicesIn,
  sourceOf,
  withExtendedRules,
} from "../../../../clients/web/src/editor/open-scenario";
import { type FileKind, identified } from "../../../../clients/web/src/import/identify";
import { withoutFlags } from "../../../../clients/web/src/import/map-import";
import { planFor } from "../../../../clients/web/src/import/plan";
import { workbook, zipped } from "../support/files";

const inProject = (path: string): Buffer =>
  readFileSync(new URL(`../../../../${path}`, import.meta.url));
const blobOf = (content: string | Buffer): Blob => new Blob([new Uint8Array(Buffer.from(content))]);
const latin1 = (text: string): Buffer => Buffer.from(text, "latin1");

const module = zipped({ "images/map.png": "x".repeat(99), "buildFile.xml": "<a/>" });

const samples: [FileKind, string | Buffer][] = [
  ["scenario", inProject("docs/examples/club-night.toml")],
  ["scenario", "format = 1\nat = 0304\n"],
  ["scenario", Buffer.from('\ufeffFormat = 1\nRules = "plain"', "utf16le")],
  ["rules", inProject("docs/examples/club-spotting.toml")],
  ["rules", inProject("rules/data/rulesets/plain.toml")],
  ["rules", inProject("rules/data/rulesets/dawn-fog.toml")],
  ["legend", inProject("docs/examples/ford/legend.toml")],
  ["legend", '# Tiles\n"ground:17" = ["woods", "road"]'],
  ["roster", inProject("docs/examples/ford/units.csv")],
  ["roster", "name\tat\nScouts\t0101"],
  ["roster", workbook({ Units: [["name"]] })],
  ["roster", zipped({ "[Content_Types].xml": "", "xl/workbook.xml": "" })],
  ["tiled-map", inProject("docs/examples/ford/ford.tmx")],
  ["tiled-map", inProject("tests/fuzz/seeds/maps/table.tmj")],
  ["tileset", '<?xml version="1.0"?>\n<!-- for <map> -->\n<tileset name="a"/>'],
  ["tileset", '{"tilewidth": 32, "tiles": []}'],
  ["megamek-board", inProject("tests/fuzz/seeds/maps/ridge.board")],
  ["module", module],
  ["module", zipped({ buildFile: "<a/>" })],
  ["cut-short", module.subarray(0, -30)],
  ["extension", zipped({ "buildFile.xml": "", extensiondata: "" })],
  ["saved-game", zipped({ savedGame: "", moduledata: "" })],
  ["archive", zipped({ "game.vmod": module })],
  ["picture", latin1("\x89PNG\r\n")],
  ["picture", latin1("\xff\xd8\xff\xe0")],
  ["photograph", latin1("II*\0\x08")],
  ["pdf", "%PDF-1.7"],
  ["web-page", "<!DOCTYPE html>\n<html>"],
  ["unknown", "First, set up the map.\nThen, roll a die.\n"],
  ["unknown", zipped({ "[Content_Types].xml": "", "word/document.xml": "" })],
  ["empty", ""],
];

void test("a file is known by its content, whatever it is called", async () => {
  const found = samples.map(([, each]) => identified({ name: "download", file: blobOf(each) }));
  assert.deepEqual(
    (await Promise.all(found)).map(({ kind }) => kind),
    samples.map(([kind]) => kind),
  );
});

const known = (name: string, kind: FileKind, size = 1) => ({ name, kind, file: { size } as Blob });

function outcome(...files: ReturnType<typeof known>[]): string {
  const plan = planFor(files);
  return `${plan.kind}: ${"main" in plan ? plan.main.name : plan.notes.join(" ")}`;
}

void test("what is opened does not depend on the order of the files", () => {
  const [roster, map] = [known("a.csv", "roster"), known("a.tmx", "tiled-map")];
  const [scan, face] = [known("scan.png", "picture", 900), known("face.png", "picture")];
  assert.equal(outcome(roster, scan, map, known("a.toml", "scenario")), "scenario: a.toml");
  assert.equal(outcome(roster, scan, map), "map: a.tmx");
  assert.equal(outcome(face, roster, scan), "scan: scan.png");
  assert.equal(outcome(face), "scan: face.png");
});

void test("what cannot be opened is named, with what to do", () => {
  assert.match(outcome(known("a.csv", "roster")), /^parts: a.csv is a roster.*Now choose/);
  assert.match(outcome(known("a.tsx", "tileset"), known("a.png", "picture")), /^parts: /);
  assert.match(outcome(known("a.png", "picture"), known("b.png", "picture")), /^parts: a.png and/);
  assert.match(outcome(known("a.vsav", "saved-game")), /^refused: .*saved game.*\.vmod/);
  assert.match(outcome(known("a", "module"), known("b", "module")), /^refused: .*one at a time/);
});

void test("a module is refused only beyond 512 MiB", () => {
  assert.equal(outcome(known("a", "module", 2 ** 29)), "module: a");
  assert.match(outcome(known("a", "module", 2 ** 29 + 1)), /^refused: .*512 MiB/);
});

void test("a rule file's base is asked for by its path from the scenario", async () => {
  const top = { name: "top.toml", file: blobOf('extends = "../common/base.toml"') };
  const base = { name: "base.toml", file: blobOf('extends = "../rules/top.toml"') };
  const text = 'rules = "rules/top.toml"';
  assert.deepEqual(missingFrom(await withExtendedRules(sourceOf(text, [top]))), [
    "common/base.toml",
  ]);
  const { files } = await withExtendedRules(sourceOf(text, [top, base]));
  assert.deepEqual([...files.keys()].sort(), ["common/base.toml", "rules/top.toml"]);
});

void test("a scenario's word on a roster's columns is passed on as it was written", () => {
  assert.deepEqual(rosterChoicesIn({ sheet: 1809, columns: { "Hex No": "at" }, ignore: "Cost" }), {
    sheet: "1809",
    columns: [
      ["Hex No", "at"],
      ["Cost", "notes"],
    ],
  });
});

void test("an importer's message loses only the remedy that is for the command line", () => {
  assert.equal(withoutFlags("objects; only --table imports those, and then no tiles"), "objects");
  assert.equal(
    withoutFlags("it is square; give it a class, or pass --table."),
    "it is square; give it a class",
  );
  assert.equal(withoutFlags("it is too wide; cut it down"), "it is too wide; cut it down");
});
