// Sweeps, the chance of burning, and pooling, from the fire's own page to the files.
import { readFileSync } from "node:fs";
import { crc32, gunzipSync } from "node:zlib";
import { readPng, rows, written } from "../support/files";
import { landFile } from "../support/land";
import { kindling } from "../support/server";
import {
  button,
  copied,
  count,
  download,
  drag,
  expectInLink,
  open,
  ready,
  set,
  settledAddress,
  unfold,
} from "../support/stage";
import { expect, phone, test } from "../support/test";

const CHANCE = "/lab/burn-chance?seed=3&width=80&height=60&steps=300&trials=150&wind-spread=30";
const finished = (page) => expect(page.locator(".readout")).toHaveText(/^([1-9]\d*) of \1 \w+$/);
const saved = async (page, name = "Download CSV") => (await download(page, button(page, name))).bytes;
const link = (page, name) => page.getByRole("link", { name, exact: true });
const withWorkers = (page, workers) =>
  page.addInitScript((value) => Object.defineProperty(navigator, "hardwareConcurrency", { value }), workers);

async function opened(context, target) {
  const [tab] = await Promise.all([context.waitForEvent("page"), target.click()]);
  await ready(tab);
  return tab;
}

async function drawUpFromMiddle(page) {
  await button(page, "Draw a firebreak").click();
  await page.locator(".cell-sheet").focus();
  await page.keyboard.down("Enter");
  for (let hop = 0; hop < 5; hop++) await page.keyboard.press("ArrowUp");
  await page.keyboard.up("Enter");
}

test("a forest goes to the lab with its strokes, and a trial opens with the numbers of its row @static", async ({
  page,
  context,
}) => {
  await open(page, "/forest?seed=4&width=60&height=40&start=5&wind=right&lasting-breaks=1&paused=1");
  await button(page, "Firebreak").click();
  await drag(page, [30, 0], [30, 39]);
  await expect(page).toHaveURL(/edits=/);
  await link(page, "Experiment with this").click();
  await finished(page);
  await set(page, "vary", "ignition");
  await set(page, "by", "neighbours");
  await set(page, "trials", "4");
  await button(page, "Run").click();
  await expect(page.getByText("72 of 72 trials")).toBeVisible();
  await expect(page.locator(".plot")).toContainText(/Neighbours: 4.*Neighbours: 8.*10−6.*Tree cover/);
  await expectInLink(page, "trials", "4");
  const csv = String(await saved(page));
  expect(csv).toBe(kindling(["run", await settledAddress(page)]).stdout);
  const row = rows(csv)[22];
  expect(row).toMatchObject({
    ignition: "0.0001",
    neighbours: "4",
    wind: "right",
    edits: expect.stringMatching(/^#/),
  });
  const forest = await opened(context, page.getByRole("link", { name: /^Trial 23:/ }));
  await expect.poll(() => count(forest)).toBe(505);
  expect([await count(forest, "trees"), await count(forest, "burning")]).toEqual(
    [row.trees, row.burning].map(Number),
  );
});

test("real land is swept to the same bytes by any number of workers, and a class shares its land @static", async ({
  page,
  visitor,
}) => {
  await open(page, "/wildfire?seed=5&land=montana&fire-at=278x246&towns=0&paused=1");
  await link(page, "Experiment with this").click();
  await expect(page.getByText("These trials cannot differ")).toBeVisible();
  const sweep =
    "/lab/wildfire?seed=5&land=montana&spotting=0.5&steps=120&points=3&trials=5&by=moisture&at=3_6.5";
  for (const workers of [1, 5]) {
    const tab = await (await visitor()).newPage();
    await withWorkers(tab, workers);
    await tab.goto(sweep);
    await finished(tab);
    expect(tab.workers()).toHaveLength(workers);
    expect(String(await saved(tab))).toBe(kindling(["run", sweep]).stdout);
  }
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/lab/wildfire?seed=5&trials=2&points=2");
  await finished(page);
  const shared = new URL(await copied(page, "Copy class link")).searchParams;
  expect([shared.get("seed"), shared.get("land-seed")]).toEqual([null, "5"]);
  await button(page, "New seed").click();
  await expect(page).not.toHaveURL(/\?seed=5&/);
  await expectInLink(page, "land-seed", "5");
});

test("trials that cannot differ have no intervals, and any measure can have a log axis", async ({ page }) => {
  await page.goto("/lab/wildfire?seed=1&land=plane&fuel=1&towns=0&fires=centre&steps=60&trials=3");
  await finished(page);
  await expect(page.getByText("These trials cannot differ")).toBeVisible();
  const plot = page.locator(".plot");
  await plot.getByRole("img").first().press("ArrowRight");
  // Short grass at 6% spreads 1.4 m a minute in no wind.
  await set(page, "measure", "spread-m-per-min");
  await expect(plot.getByRole("status")).toHaveText(/^At 0: 1\.4\d*$/);
  await set(page, "log-y", "1");
  await expect(plot).toContainText("100101102");
  await expect(button(page, "Run")).toBeDisabled();
  await set(page, "to", "500");
  await expect(page.locator("[data-notice]")).toContainText("Wind speed cannot be “500”");
});

test("a drawn firebreak shows its difference, which leaves as the command line writes it", async ({
  page,
}) => {
  await page.goto(CHANCE);
  await finished(page);
  const before = await page.locator(".landmarks td b").allInnerTexts();
  const plain = await saved(page, ".asc");
  expect(String(plain)).toBe(String(written(CHANCE, "chance.asc")));
  // Each share gives back its count of fires.
  const counts = String(plain)
    .trim()
    .split(/\s+/)
    .slice(12)
    .map((share) => 150 * Number(share));
  expect(counts).toHaveLength(4800);
  expect(Math.max(...counts.map((fires) => Math.abs(fires - Math.round(fires))))).toBeLessThan(0.01);
  await button(page, "Draw a firebreak").click();
  const { x, y, width, height } = await page.locator(".cell-sheet").boundingBox();
  await page.mouse.move(x + 0.45 * width, y + 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.45 * width, y + height - 2, { steps: 3 });
  await page.mouse.up();
  await expect(page.getByText("break spares")).toBeVisible();
  await finished(page);
  await expect(page.locator(".landmarks td:last-child")).toHaveText(before);
  expect(Number.parseFloat(await page.locator("[data-totals]").innerText())).toBeGreaterThan(0);
  await expectInLink(page, "map", "difference");
  const drawn = await settledAddress(page);
  for (const [name, file] of [
    [".asc", "a.asc"],
    ["GeoTIFF", "a.tif"],
    ["Download CSV", "a.csv"],
  ])
    expect((await saved(page, name)).equals(written(drawn, file)), name).toBe(true);
  const picture = readPng(await saved(page, "Picture"));
  expect(picture.data.equals(readPng(written(drawn, "a.png")).data)).toBe(true);
  // The picture is the canvas, twelve times the size.
  const corner = await page
    .locator(".cell-sheet canvas")
    .evaluate((canvas: HTMLCanvasElement) => [...canvas.getContext("2d").getImageData(40, 1, 1, 1).data]);
  expect([...picture.data.subarray(4 * (12 * 960 + 480)).subarray(0, 4)]).toEqual(corner);

  await button(page, "Remove the firebreak").click();
  await expect(page.getByText("An average fire burns")).toBeVisible();
  expect((await saved(page, ".asc")).equals(plain)).toBe(true);
  await button(page, "Undo").click();
  await expectInLink(page, "map", "difference");
  await page.reload();
  await expect(page.getByText("break spares")).toBeVisible();
  await unfold(page);
  await expect(page.locator(".kept-runs li")).toHaveText([
    /Its firebreak, from 3\dx0 to 3\dx59, spares/,
    /150 fires\.\s*seed=3/,
  ]);
  await button(page, "Remove this run").click();
  await expect(page.locator(".kept-runs li")).toHaveCount(1);
});

test("a run with no results yet says so, and its firebreak stays through Stop and a reload", async ({
  page,
}) => {
  await page.goto(CHANCE);
  await finished(page);
  const first = await settledAddress(page);
  // The workers hear of no more jobs until the reload.
  await page.evaluate(() => Object.assign(Worker.prototype, { postMessage() {} }));
  await set(page, "wind-spread", "60");
  await button(page, "Run").click();
  await expect(page.locator(".readout")).toHaveText("Starting…");
  await expectInLink(page, "wind-spread", "60");
  await button(page, "Stop").click();
  await set(page, "wind-spread", "30");
  await finished(page);
  await expect(page).toHaveURL(first);

  await drawUpFromMiddle(page);
  await expect(page.getByText("no fires with this line yet")).toBeVisible();
  await button(page, "Stop").click();
  const line = page.locator(".cell-sheet path");
  await expect(line).toHaveAttribute("d", /^M40 30L40 /);
  expect(await settledAddress(page)).toContain("edits=");
  await page.reload();
  await expect(page.getByText(/this 2\d0 m break spares/)).toBeVisible();
  await expect(line).toHaveAttribute("d", "");
});

test("a firebreak on a lake is said to do nothing, until one is drawn on land", async ({ page }) => {
  await page.goto("/lab/burn-chance?seed=5&width=160&height=120&steps=30&trials=5");
  await finished(page);
  await button(page, "Draw a firebreak").click();
  for (const [column, isOnLake] of [
    [130, true],
    [96, false],
  ]) {
    const { x, y, width } = await page.locator(".cell-sheet").boundingBox();
    const cell = width / 160;
    await page.mouse.move(x + (column + 0.5) * cell, y + 26.5 * cell);
    await page.mouse.down();
    await page.mouse.move(x + (column + 1.5) * cell, y + 27.5 * cell);
    await page.mouse.up();
    await expect(page.getByText("no fires with this line yet")).toBeHidden();
    await expect(page.getByText("crosses nothing that can burn")).toBeVisible({ visible: isOnLake });
    await expect(page.getByText("Difference", { exact: true })).toBeVisible({ visible: !isOnLake });
  }
});

test("a firebreak can be drawn with the keys, and each fire opens as its own link @static", async ({
  page,
  context,
}) => {
  await page.goto(CHANCE);
  await finished(page);
  await drawUpFromMiddle(page);
  await expect(page.getByText(/this 2\d0 m break spares/)).toBeVisible();
  const fire = await opened(context, link(page, "Fire 2"));
  await expect.poll(() => count(fire)).toBe(300);
  await expect(fire).toHaveURL(/fire-at=\d+x\d+.*land-seed=3/);
});

test("a class's files, dropped on any lab page, give one plot and one file", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  const csv = (query, ...flags) =>
    kindling(["run", `/lab/percolation?size=24&trials=9&${query}`, ...flags]).stdout;
  const files = {
    "ana.csv": csv("seed=1"),
    "ben.csv": csv("seed=2", "--semicolons"),
    "<b>.csv": csv("seed=1"),
  };
  await page.goto("/lab/fire-sizes?seed=1&strikes=100");
  await expect(page.getByText("100 of 100 strikes")).toBeVisible();
  await page.evaluate((texts) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(texts)) dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, files);
  const pool = page.locator(".pool");
  await expect(pool).toContainText("738 trials from 3 files");
  const late = { name: "late.csv", mimeType: "text/csv", buffer: Buffer.from(csv("seed=3&neighbours=8")) };
  await page.getByLabel("Pool a class’s files").setInputFiles(late);
  await expect(pool.locator("li")).toHaveText([/“<b>.csv” repeats 369 trials/, /“late.csv” .* neighbours=8/]);
  await expect(pool.locator("b")).toBeInViewport();
  await expect(pool).toContainText(/pooled threshold is 0\.5[89]/);
  expect(rows(await saved(page, "Pooled CSV"))).toEqual([...rows(csv("seed=1")), ...rows(csv("seed=2"))]);
  await button(page, "Empty the pool").click();
  await expect(pool).toBeHidden();
});

test("legends stay within a phone's plot", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  for (const query of ["seed=4000000001&from=0.31&to=0.71&points=3&trials=4", "seed=4000000002&trials=5"]) {
    await page.goto(`/lab/percolation?size=16&neighbours=8&spread=0.987654&${query}`);
    await finished(page);
  }
  const ends = await page
    .locator(".plot text")
    .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().right));
  expect(ends.length).toBeGreaterThan(20);
  expect(Math.max(...ends)).toBeLessThan(phone.viewport.width - 12);
});

test("a link on a land that this browser lacks says how to get it, and runs once it has", async ({
  page,
}) => {
  const file = test.info().outputPath("our-site.land");
  kindling(["land", landFile("site.tif"), "-o", file]);
  await page.goto("/lab/burn-chance?seed=1&land=our-site&trials=20&steps=60");
  await expect(page.locator("[data-notice]")).toContainText("needs the file our-site.land");
  const picker = page.getByLabel("Open the .land file");
  await picker.setInputFiles({
    name: "our-site.land",
    mimeType: "text/plain",
    buffer: Buffer.from("cut off"),
  });
  await expect(page.getByText("is not a whole copy")).toBeVisible();
  await picker.setInputFiles(file);
  await finished(page);
  expect((await saved(page, "GeoTIFF")).equals(written(page.url(), "a.tif", "--land", file))).toBe(true);

  // A link that the wildfire's page made knows its land by the cells, whatever the file is called.
  const checksum = crc32(gunzipSync(readFileSync(file))) >>> 8;
  await page.goto(
    `/lab/burn-chance?seed=1&land=site-${checksum.toString(16).padStart(6, "0")}&trials=20&steps=60`,
  );
  await picker.setInputFiles("../server/lands/montana.land");
  await expect(page.getByText("is a different land")).toBeVisible();
  await picker.setInputFiles(file);
  await finished(page);
});

test("on a phone, every town has a label, and none covers another", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/lab/burn-chance?seed=4&towns=6&trials=20");
  await finished(page);
  const boxes = await page
    .locator(".labels bdi")
    .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
  expect(boxes).toHaveLength(6);
  const meet = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  expect(boxes.filter((box) => boxes.some((other) => meet(box, other)))).toEqual([]);
});
