// The players' own components: counters with faces, and a map that is too large to hold whole.

import { fromBinary } from "@bufbuild/protobuf";
import { ClientMessageSchema } from "#wire/connection";
import { facePictures, faces } from "./support/cardboard";
import { expect, type Fixtures, phone, test } from "./support/fixtures";
import { colourAt, drawPicture, packed } from "./support/pictures";
import type { Player } from "./support/player";
import { type Match, scenario } from "./support/server";

async function hostCardboard({
  server,
  visit,
}: Pick<Fixtures, "server" | "visit">): Promise<Match> {
  const files = await facePictures(await visit(server.origin));
  return server.host(scenario("cardboard") + packed(files));
}

/** Reloads the page. The list then gains the id of each picture that it asks for. */
async function watchPictures({ page }: Player): Promise<string[]> {
  const ids: string[] = [];
  page.on("websocket", (socket) =>
    socket.on("framesent", ({ payload }) => {
      const { kind } = fromBinary(ClientMessageSchema, Buffer.from(payload));
      if (kind.case === "query" && kind.value.kind.case === "pictures")
        ids.push(...kind.value.kind.value.ids);
    }),
  );
  await page.reload();
  return ids;
}

const expectFace = (player: Player, hex: string, colour: string): Promise<void> =>
  expect.poll(() => colourAt(player, hex, 1)).toBe(colour);

const picturesSentTo = ({ received }: Player): number => received.join().split("IHDR").length - 1;

test("an enemy's picture is fetched only once it may be examined", async ({
  server,
  visit,
  openSeat,
}) => {
  const match = await hostCardboard({ server, visit });
  const blue = await openSeat(match, "blue");
  await expectFace(blue, "0203", faces.guards);
  const asked = await watchPictures(blue);
  await expectFace(blue, "0203", faces.guards);
  // The lancers are in sight, but too far off to examine.
  expect(await colourAt(blue, "0503", 1)).not.toBe(faces.lancers);
  await expect(await blue.tab("Log")).toContainText("E3");
  expect(asked).toHaveLength(1);

  await blue.order("0203", "0403");
  await expectFace(blue, "0503", faces.lancers);
  expect(asked).toHaveLength(2);
  // Its own, before and after the reload, and the lancers' front.
  expect(picturesSentTo(blue)).toBe(3);

  const referee = await openSeat(match, "referee");
  await expectFace(referee, "1206", faces.train);
});

test("a handover throws the faces away", async ({ server, visit }) => {
  const match = await hostCardboard({ server, visit });
  const player = await visit(match.link("blue", "red"), {}, match);
  const asked = await watchPictures(player);
  const handOver = async (): Promise<void> => {
    // Its movement, and its combat.
    await player.endPhase();
    await player.endPhase();
    await player.press(/^Hand over/);
    await player.press(/show my map/);
  };
  await player.press(/show my map/);
  await expectFace(player, "0203", faces.guards);
  await handOver();
  await expectFace(player, "0503", faces.lancers);
  expect(await colourAt(player, "0203", 1)).not.toBe(faces.guards);
  await handOver();
  await expectFace(player, "0203", faces.guards);
  expect(asked.filter((id) => id === asked[0])).toHaveLength(2);
});

test("a large map comes in tiles, as far as they are in view", async ({
  server,
  visit,
  openSeat,
}) => {
  const size = { width: 6000, height: 4000, type: "image/jpeg" };
  const mark = { colour: "#f00", x: 3100, y: 2040 };
  const scan = await drawPicture(await visit(server.origin), size, [mark]);
  const match = await server.host(
    `format = 1
    rules = "plain"
    side = [{ id = "blue" }, { id = "red" }]
    unit = [{ id = "b", side = "blue", at = "0101" }, { id = "r", side = "red", at = "6035" }]
    map = { columns = 60, rows = 35, picture = "scan.jpg" }` + packed({ "scan.jpg": scan }),
  );
  const referee = await openSeat(match, "referee", phone);
  const tiles: (string | null)[] = [];
  referee.page.on("request", (request) => {
    const { pathname, searchParams } = new URL(request.url());
    if (pathname.endsWith("/picture")) tiles.push(searchParams.get("tile"));
  });
  await referee.page.reload();
  const { width, height } = match.board;
  const spot = { x: (mark.x / size.width) * width, y: (mark.y / size.height) * height };
  await expect.poll(() => colourAt(referee, { x: spot.x + 300, y: spot.y })).toBe("#fff");
  expect(tiles).toEqual(["3-0-0"]);

  await referee.page.getByRole("application").focus();
  for (let step = 0; step < 7; step++) await referee.page.keyboard.press("+");
  // The mark's edge is this sharp only at full size.
  await expect.poll(() => colourAt(referee, { x: spot.x + 13, y: spot.y })).toBe("#f00");
  await expect.poll(() => colourAt(referee, { x: spot.x + 17.5, y: spot.y })).toBe("#fff");
  const finest = tiles.filter((tile) => tile?.startsWith("0-")).sort();
  expect(finest).toEqual(["0-2-1", "0-2-2", "0-3-1", "0-3-2"]);
  expect(new Set(tiles).size).toBe(tiles.length);
});
