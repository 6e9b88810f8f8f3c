// Real land: files that GDAL writes, from the drop to a map that GDAL reads.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { readPng } from "../support/files";
import { COLUMNS, drop, gdal, landFile, path, ROWS, whereabouts } from "../support/land";
import { kindling, startServer } from "../support/server";
import {
  button,
  cellPoint,
  copied,
  count,
  download,
  open,
  pictureHash,
  ready,
  set,
  settledAddress,
  share,
} from "../support/stage";
import { expect, test } from "../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const LINK = "/wildfire?seed=1&fire-at=30x20&wind-at=10m&wind-speed=25";
const land = (page) => new URL(page.url()).searchParams.get("land");
const start = (page) => Number(new URL(page.url()).searchParams.get("start"));
const notice = (page) => page.locator(".own-place [role=alert]");

async function dropped(page, files) {
  const before = land(page);
  await drop(page, files);
  await expect.poll(() => land(page)).toMatch(new RegExp(`^(?!${before}$).+-[0-9a-f]{6}$`));
  await expect.poll(() => count(page, "burned_ha")).toBeGreaterThan(0);
}

function arrivals(files, name = "out.asc", ...flags) {
  const lands = files.flatMap((file) => ["--land", file]);
  const run = kindling(["run", LINK, "--steps", "1200", ...lands, "-o", path(name), ...flags]);
  expect(run.status, run.stderr).toBe(0);
  return path(name);
}

test("every way that GDAL saves one land burns the same", () => {
  const expected = readFileSync(arrivals([landFile("plain.tif")]), "utf8");
  expect(expected.match(/ \d+\.\d\d/g).length).toBeGreaterThan(400);
  const options = (...all) => all.flatMap((it) => ["-co", it]);
  const layers = { cbd: 8, ch: 6, elev: 1, cbh: 7, f40: 4, cc: 5 };
  for (const files of [
    [
      landFile(
        "tiled.tif",
        ...options("TILED=YES", "BLOCKXSIZE=32", "BLOCKYSIZE=32", "COMPRESS=LZW", "PREDICTOR=2"),
      ),
    ],
    [
      landFile(
        "planes.tif",
        ...options("INTERLEAVE=BAND", "COMPRESS=DEFLATE", "BIGTIFF=YES", "ENDIANNESS=BIG"),
      ),
    ],
    [landFile("floats.tif", "-ot", "Float32", "-mo", "AREA_OR_POINT=Point", ...options("COMPRESS=PACKBITS"))],
    [landFile("farsite.lcp", "-of", "LCP", ...options("LATITUDE=47"))],
    Object.entries(layers).map(([name, band]) => landFile(`LC22_${name}_230.tif`, "-b", String(band))),
  ])
    expect(readFileSync(arrivals(files), "utf8"), files[0]).toBe(expected);
});

test("arrival times lie exactly on the input, as GDAL reads both", () => {
  const warped = (name, ...flags) => {
    gdal("gdalwarp", "-q", ...flags, landFile("heights.tif", "-b", "1"), path(name));
    return [path(name)];
  };
  for (const files of [
    [landFile("utm.tif")],
    warped("dem-degrees.tif", "-t_srs", "EPSG:4326"),
    warped("dem-oblong.tif", "-t_srs", "EPSG:4326", "-tr", "0.0004", "0.00025"),
    warped("dem-metres.tif", "-t_srs", "EPSG:2256"),
    [landFile("dem.asc", "-b", "1"), path("dem.prj")],
  ]) {
    const [input, tif, asc] = [files[0], arrivals(files, "out.tif"), arrivals(files)];
    expect(whereabouts(tif), input).toEqual(whereabouts(input));
    expect(whereabouts(asc), input).toEqual({ ...whereabouts(input), system: undefined });
  }
  // The middle of column 30 and row 20, where the fire began.
  const at = (x, y) =>
    gdal("gdallocationinfo", "-valonly", "-geoloc", arrivals([path("utm.tif")], "out.tif"), x, y);
  expect([at("709197.5", "5181885"), at("708300", "5181010")]).toEqual(["0\n", "-9999\n"]);
});

test("dropped files burn, say what they are, outlast a reload, and leave as the command line has them @static", async ({
  page,
}) => {
  await open(page, "/wildfire");
  const sent = [];
  page.on("request", (request) => request.method() !== "GET" && sent.push(request.url()));
  const file = landFile("Field site.tif");
  await dropped(page, [file]);
  await expect(page.locator(".report [role=status]")).toContainText(`${COLUMNS} × ${ROWS} cells of 30.0 m`);
  const meanings = page.locator(".layer select");
  expect(await meanings.evaluateAll((all) => all.map((it) => it.value))).toEqual(
    "heights unused unused fuel cover top-tenths base-tenths density-hundredths".split(" "),
  );
  await expect(page.locator(".caution")).toContainText("Teaching model");
  await expect(page.locator(".summary dd").nth(1)).toHaveText("0 of 0");
  const height = async () => {
    await page.mouse.move(...(await cellPoint(page, 60, 20)));
    return page.locator(".place").innerText();
  };
  await expect.poll(height).toMatch(/TU5: Heavy timber under 65% canopy, slope 7%, height 1040 m/);
  const inMetres = land(page);
  await meanings.first().selectOption("heights-ft");
  await expect.poll(height).toContain("height 317 m");
  await button(page, "Undo").click();
  await expect(meanings.first()).toHaveValue("heights");
  await expect.poll(() => land(page)).toBe(inMetres);

  await open(page, `${await settledAddress(page)}&paused=1`);
  await expect(page.locator(".kept-lands a").filter({ hasText: inMetres })).toBeVisible();
  await expect.poll(() => count(page)).toBe(start(page));
  await share(page);
  await expect(page.locator(".sheet")).toContainText("Only this browser has this land");
  const link = await copied(page, "Copy link");
  for (const [label, name] of [
    ["Arrival times, as GeoTIFF", "out.tif"],
    ["Arrival times, for QGIS", "out.asc"],
  ]) {
    expect(kindling(["run", link, "--steps", "0", "--land", file, "-o", path(name)]).status).toBe(0);
    expect((await download(page, button(page, label))).bytes).toEqual(readFileSync(path(name)));
  }
  expect(sent).toEqual([]);

  await button(page, "Close").click();
  const kept = page.locator(".kept-lands li").filter({ hasText: inMetres });
  await button(kept, "Remove it from this browser").press("Enter");
  await expect(kept).toHaveCount(0);
  await expect(button(page, "Open a map")).toBeFocused();
});

test("a flawed file is named, and the fire on screen stays", async ({ page }) => {
  await open(page, "/wildfire?seed=1&paused=1&start=60&view=fuel");
  const before = await pictureHash(page);
  const whole = readFileSync(landFile("whole.tif"));
  writeFileSync(path("cut.tif"), whole.subarray(0, whole.length / 2));
  const shifted = landFile("fuel.tif", "-b", "4", "-srcwin", "1", "0", "60", "50");
  for (const [files, words] of [
    [[path("cut.tif")], "cut.tif: It is cut off"],
    [[landFile("zstd.tif", "-co", "COMPRESS=ZSTD")], "Its compression is ZSTD"],
    [[landFile("dem.tif", "-b", "1"), shifted], "do not line up"],
    [[landFile("fbfm40.tif", "-b", "6")], "unknown fuel codes in fbfm40.tif, such as 190"],
    [[path("dem.tif"), landFile("other.tif", "-b", "5")], "What is other.tif"],
  ]) {
    await drop(page, files);
    await expect(notice(page)).toContainText(words);
    expect(await pictureHash(page)).toBe(before);
  }
  await page.getByLabel("other.tif").selectOption("cover");
  await expect.poll(() => land(page)).toMatch(/^dem-/);
  await expect(notice(page)).toHaveCount(0);
});

test("a land that is too large is offered coarser cells or a crop", async ({ page }) => {
  await open(page, "/wildfire?seed=1&paused=1&view=fuel");
  const file = landFile("dem.tif", "-b", "1", "-outsize", "2100", "40", "-a_ullr", "0", "400", "21000", "0");
  for (const [way, size] of [
    ["Use coarser cells", "1050 × 20 cells of 20.0 m"],
    ["Crop to the middle", "2048 × 40 cells of 10.0 m"],
  ]) {
    await drop(page, [file]);
    await expect(notice(page)).toContainText("2100 × 40 cells");
    await button(page, way).click();
    await expect(page.locator(".report [role=status]")).toContainText(size);
  }
});

test("a link says which file it needs, and burns the same once it has it", async ({ page, visitor }) => {
  await open(page, "/wildfire?seed=1&view=fuel");
  await dropped(page, [landFile("site.tif")]);
  const [name, link] = [land(page), `${page.url()}&paused=1`];
  const saved = await download(page, button(page, "Save the land’s file"));
  expect(saved.name).toBe(`${name}.land`);
  writeFileSync(path("renamed.land"), saved.bytes);
  await open(page, link);
  await expect.poll(() => count(page)).toBe(start(page));
  for (const file of ["renamed.land", "site.tif"]) {
    const friend = await (await visitor()).newPage();
    await friend.goto(link.replace("/wildfire", "/embed/wildfire"));
    await expect(friend.locator("body > p")).toContainText(`needs the file ${name}.land`);
    await open(friend, link);
    await expect(friend.locator(".aside")).toContainText(`needs the file ${name}.land`);
    await drop(friend, [path(file)]);
    await expect.poll(() => pictureHash(friend)).toBe(await pictureHash(page));
    expect(land(friend)).toBe(name);
  }
});

test("Montana is loaded only when chosen, is credited, and goes into pictures, pages and marks @static", async ({
  page,
  visitor,
}) => {
  const fetched = [];
  page.on("request", (request) => /\.land$|place/.test(request.url()) && fetched.push(request.url()));
  await open(page, "/wildfire");
  expect(fetched).toEqual([]);
  await page.getByRole("link", { name: "montana" }).click();
  await ready(page);
  await expect(page.locator(".caution")).toHaveText("Teaching model, no forecast. Land: LANDFIRE.");
  await button(page, "Pause").click();
  await set(page, "view", "fuel");
  await share(page);
  await page.locator("[name=frames]").fill("2");
  await page.locator("[name=frames]").blur();
  const film = readPng((await download(page, button(page, "Animated PNG"))).bytes);
  expect([film.width, film.height > 515]).toEqual([502, true]);

  writeFileSync(
    path("fire.html"),
    (await download(page, page.getByRole("link", { name: "Download as a web page" }))).bytes,
  );
  const offline = await (await visitor({ offline: true })).newPage();
  await open(offline, `file://${path("fire.html")}`);
  await expect.poll(() => count(offline, "burned_ha")).toBeGreaterThan(0);

  await button(page, "Close").click();
  await button(page, "Make this a challenge").click();
  await set(page, "rain", String(Math.ceil((await count(page)) / 6) + 5));
  await button(page, "Run ahead").click();
  await expect(page.locator(".readout")).toContainText("the fire is out");
  const burned = await page.locator(".summary dd").first().innerText();
  await set(page, "name", "Ada");
  const answer = await copied(page, "Hand in");
  const teacher = await (await visitor()).newPage();
  await teacher.goto("/wildfire/marks");
  await teacher.getByLabel("Links that were handed in").fill(answer);
  await button(teacher, "Mark").click();
  await expect(teacher.locator("tbody td").nth(3)).toHaveText(burned);
});

test("a lecturer's packed land opens for a class", async ({ page }) => {
  mkdirSync(path("lands"));
  const packing = kindling([
    "land",
    landFile("site.tif"),
    "-o",
    path("lands/our-site.land"),
    "--credit",
    "<b>Class</b>",
  ]);
  expect(packing.status).toBe(0);
  await using server = await startServer("--lands", path("lands"));
  await open(page, `${server.url}/wildfire`);
  await page.getByRole("link", { name: "our site" }).click();
  await expect(page.locator(".caution")).toContainText("Land: <b>Class</b>.");
  await expect.poll(() => count(page, "burned_ha")).toBeGreaterThan(0);
  await button(page, "Open a room").click();
  await expect(page.getByRole("alert").filter({ hasText: "no real land" })).toBeVisible();
  expect(kindling(["export", path("www"), "--lands", path("lands")]).status).toBe(0);
  expect(readFileSync(path("www/lands/our-site.land"))).toEqual(readFileSync(path("lands/our-site.land")));
});
