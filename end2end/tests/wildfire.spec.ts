// The wildfire's page: its instruments, tools and fair tests.
import { rows, written } from "../support/files";
import {
  button,
  cellPoint,
  copied,
  download,
  drag,
  expectInLink,
  open,
  pictureHash,
  ready,
  set,
  settled,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

// Behave gives this short grass 31.1192 m/min and flames of 1.392 m.
const GRASS =
  "/wildfire?seed=1&land=plane&towns=0&fuel=1&fires=centre&wind-speed=8&width=60&height=40&view=fuel";
const figures = (page) => page.locator(".summary dd");

test("pointing reads a place without lighting it, in either units", async ({ page }) => {
  await open(page, `${GRASS}&paused=1`);
  const before = await pictureHash(page);
  await page.mouse.click(...(await cellPoint(page, 10, 30)));
  await expect(page.locator(".place")).toContainText("Short grass, slope 0%");
  await expect(page.locator(".place")).toContainText("31.1 m/min, with flames of 1.4 m");
  expect(await pictureHash(page)).toBe(before);
  const key = page.getByRole("list", { name: "Legend" }).getByRole("listitem");
  await expect(key).toHaveText(["Short grass", "Burned (darker)", "Fire front", "Firebreak", "Wet ground"]);
  await open(page, `${GRASS}&paused=1&units=us`);
  await page.mouse.move(...(await cellPoint(page, 10, 30)));
  await expect(page.locator(".place")).toContainText("102 ft/min, with flames of 4.6 ft");
});

test("the scale bar is as long as it says", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&cell=20`);
  const metres = Number.parseInt(await page.locator(".scale").innerText(), 10);
  const [[from], [to]] = [await cellPoint(page, 0, 0), await cellPoint(page, metres / 20, 0)];
  expect(Math.abs((await page.locator(".scale svg").boundingBox()).width - (to - from))).toBeLessThan(1.5);
});

test("the arrow keys and the dial turn the wind", async ({ page }) => {
  await open(page, `${GRASS}&paused=1`);
  await page.keyboard.down("ArrowDown");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("ArrowDown");
  await expectInLink(page, "wind-to", "225");
  await page.locator(".dial").click({ position: { x: 32, y: 3 } });
  await expectInLink(page, "wind-to", "0");
  await expect(page.locator(".dial path")).toHaveAttribute("transform", "rotate(0)");
});

test("a line stops the fire, and its replay and arrival times say the same", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&speed=max`);
  await button(page, "Firebreak").click();
  await drag(page, [40, 0], [40, 39]);
  await button(page, "Play").click();
  await expect(page.locator(".readout")).toContainText("the fire is out", { timeout: 20_000 });
  // Forty columns of forty cells, each 400 square metres.
  await expect(figures(page).first()).toHaveText("64 ha");
  await unfold(page);
  const grid = (await download(page, button(page, "Arrival times, for QGIS"))).bytes;
  expect(String(grid).match(/ -9999/g)).toHaveLength(1 + 20 * 40);
  expect(written(await copied(page, "Copy replay"), "fire.asc", "--steps", "90000")).toEqual(grid);
});

test("kept runs mark what differs, survive a reload, and download @static", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&start=60`);
  await button(page, "Keep this run").dblclick();
  const first = await figures(page).first().innerText();
  await set(page, "moisture", "10");
  await button(page, "Reset").click();
  await expect(figures(page).first()).not.toHaveText(first);
  await button(page, "Keep this run").click();
  await page.reload();
  await expect(page.locator("caption")).toHaveText("One setting differs: a fair test.");
  await expect(page.locator(".differs")).toHaveText(["Dead fuel moisture, %", "6", "10"]);
  await expect(page.locator(".plot polyline")).toHaveCount(2);
  const table = rows((await download(page, button(page, "Runs CSV"))).bytes);
  expect(table.map((row) => [row.moisture, row.minutes])).toEqual([
    ["6", "10"],
    ["10", "10"],
  ]);
  await page.getByRole("link", { name: "Run 1" }).click();
  await ready(page);
  await expect(figures(page).first()).toHaveText(first);
  await button(page, "Remove").first().click();
  await expect(page.locator("tbody tr")).toHaveCount(1);
});

test("runs that were stopped at different times are no fair test, and link to those times", async ({
  page,
}) => {
  await open(page, `${GRASS}&paused=1&start=60`);
  await button(page, "Keep this run").click();
  await set(page, "moisture", "10");
  await button(page, "Reset").click();
  await button(page, "Step").click();
  await button(page, "Keep this run").click();
  await expect(page.locator("caption")).toContainText("but so does the time");
  await expect(page.getByRole("link", { name: "Run 2" })).toHaveAttribute("href", /start=61&/);
});

test("the table judges its latest two runs, and sees a Reset that was forgotten", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&start=60`);
  await button(page, "Keep this run").click();
  await set(page, "wind-speed", "4");
  await button(page, "Keep this run").click();
  await expect(page.locator("caption")).toContainText("no fair test. Press Reset");
  for (const moisture of ["8", "15"]) {
    await set(page, "moisture", moisture);
    await button(page, "Reset").click();
    await expect(page.locator(".readout")).toContainText("step 60");
    await settled(page);
    await button(page, "Keep this run").click();
  }
  await expect(page.locator("caption")).toHaveText("Runs 3 and 4. One setting differs: a fair test.");
  await expect(page.locator(".aside")).toContainText("too damp");
  await button(page, "Empty the table").click();
  await expect(page.locator(".comparison")).toHaveCount(0);
});

test("a run that is done again after a forgotten Reset is judged against the sound one", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&start=60`);
  await button(page, "Keep this run").click();
  await set(page, "wind-speed", "4");
  await button(page, "Keep this run").click();
  const spoilt = await figures(page).first().innerText();
  await button(page, "Reset").click();
  await expect(figures(page).first()).not.toHaveText(spoilt);
  await button(page, "Keep this run").click();
  await expect(page.locator("caption")).toHaveText("Runs 1 and 3. One setting differs: a fair test.");
});

test("a double click removes one run, and what was removed can be put back, by keyboard too", async ({
  page,
}) => {
  for (const moisture of [4, 6, 8]) {
    await open(page, `${GRASS}&paused=1&start=60&moisture=${moisture}`);
    await button(page, "Keep this run").click();
  }
  const [moistures, putBack] = [page.locator("td.differs"), button(page, "Put back removed runs")];
  await button(page, "Remove").first().dblclick({ delay: 50 });
  await expect(moistures).toHaveText(["6", "8"]);
  await button(page, "Empty the table").press("Enter");
  await expect(putBack).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByRole("link", { name: "Run 1" })).toBeFocused();
  await expect(moistures).toHaveText(["4", "6", "8"]);

  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator("caption").scrollIntoViewIfNeeded();
  await expect(button(page, "Remove").nth(1)).toBeInViewport();
  await button(page, "Remove").nth(1).click();
  await page.getByRole("link", { name: "Run 1" }).click();
  await page.waitForURL(/moisture=4/);
  await putBack.click();
  await page.reload();
  await expect(moistures).toHaveText(["4", "6", "8"]);
});

test("with US units the wind is typed in mph, and full screen has a key in round feet", async ({ page }) => {
  await open(page, "/wildfire?seed=1&units=us&view=height&paused=1");
  await set(page, "wind-speed", "10");
  await expectInLink(page, "wind-speed", "16.09344");
  await expect(page.locator(".dial")).toHaveText("10 mph");
  await set(page, "wind-speed", "90");
  await expect(page.locator(".number .notice")).toContainText("0 to 74");
  await expectInLink(page, "wind-speed", "16.09344");
  await button(page, "Full screen").click();
  await expect(page.getByRole("list", { name: "Legend" })).toContainText(/from 0 ftfrom [125]00 ft.*House/);
});

test("watered ground says until when it is wet", async ({ page }) => {
  await open(page, `${GRASS}&paused=1&start=12`);
  await button(page, "Water").click();
  await page.mouse.click(...(await cellPoint(page, 10, 30)));
  await expect(page.locator(".place")).toContainText("Wet until 32 min.");
});

test("a seed that has no bearing leaves a test fair, and a run can be left off the chart", async ({
  page,
}) => {
  for (let seed = 1; seed <= 7; seed++) {
    await open(page, `${GRASS.replace("seed=1", `seed=${seed}`)}&paused=1&start=60&moisture=${seed}`);
    await button(page, "Keep this run").click();
  }
  await expect(page.locator("caption")).toContainText("One setting differs: a fair test.");
  const curves = page.locator(".plot g");
  const colours = await curves.evaluateAll((all) => all.map((it) => it.getAttribute("stroke")));
  expect(new Set(colours).size).toBe(7);
  await page.getByLabel("Chart run 2").uncheck();
  await expect(curves).toHaveCount(6);
  await page.reload();
  await expect(curves).toHaveCount(6);
  await expect(page.getByLabel("Chart run 2")).not.toBeChecked();
  await expect(page.locator(".plot")).not.toContainText("Run 2");
});

test("a figure whose fire is out gives no speed", async ({ page }) => {
  await open(page, "/wildfire/about");
  const figure = page.locator(".figure", { hasText: "Dead fuel moisture" });
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toContainText("The head runs");
  const moisten = async (value) => {
    await figure.getByRole("textbox").fill(value);
    await figure.getByRole("textbox").press("Enter");
  };
  await moisten("20");
  await expect(figure.locator("[data-stage]")).toHaveAttribute("data-spread_m_per_min", "0");
  await page.waitForTimeout(1000);
  await moisten("4");
  await expect(figure).toContainText("The fire is out");
});

test("a change that is taken back while paused leaves a test fair", async ({ page }) => {
  for (const wind of [4, 8]) {
    await open(page, `${GRASS.replace("speed=8", `speed=${wind}`)}&paused=1&start=60`);
    await button(page, "Step").click();
    for (const moisture of ["15", "6"]) await set(page, "moisture", moisture);
    await button(page, "Keep this run").click();
  }
  await expect(page.locator("caption")).toHaveText("One setting differs: a fair test.");
});

test("a run that is kept before its table has loaded outlasts the page", async ({ page }) => {
  await page.route("**/kept-runs.js", () => {});
  await open(page, "/wildfire?seed=1&start=30&paused=1&view=fuel");
  await button(page, "Keep this run").click();
  await page.unroute("**/kept-runs.js");
  await open(page, "/wildfire?seed=2&paused=1&view=fuel");
  await expect(page.locator("tbody tr")).toHaveText([/^Run 1.*5 min/]);
});

test("while a large land is being made, there is no run to keep and no verdict", async ({ page }) => {
  await open(page, "/wildfire?seed=1&width=1500&height=1500&view=fuel&paused=1");
  await button(page, "New land").click();
  await expect(button(page, "Keep this run")).toHaveAttribute("aria-disabled", "true");
  expect(await page.locator(".aside").textContent()).not.toContain("did not catch");
  await expect(button(page, "Keep this run")).toBeEnabled();
});

test("raising the lowest branches keeps the figure's fire on the ground @static", async ({ page }) => {
  await open(page, "/wildfire/about");
  const figure = page.locator(".figure", { hasText: "Lowest branches" });
  await figure.scrollIntoViewIfNeeded();
  await expect(figure).toContainText("a crown fire runs");
  await figure.getByRole("textbox").fill("4");
  await figure.getByRole("textbox").press("Enter");
  await expect(figure).toContainText("The head runs at 0.");
});

test("one of the 40 fuels is chosen from a list, and a crown fire is named", async ({ page }) => {
  const woods =
    "moisture=5&live-moisture=70&canopy-cover=60&canopy-height=20&canopy-base=0.4&canopy-density=0.2";
  await open(page, `${GRASS.replace("speed=8", "speed=25")}&wind-at=10m&paused=1&${woods}`);
  await unfold(page);
  const list = page.getByLabel("Scott and Burgan’s 40 fuels");
  await list.selectOption({ label: "TU5: Heavy timber" });
  await expectInLink(page, "fuel", "165");
  await page.mouse.move(...(await cellPoint(page, 10, 30)));
  // The reference gives flames of 1.407 m, and an active crown fire at 62.8598 m/min.
  await expect(page.locator(".place")).toContainText(
    "1.4 m would start an active crown fire, which would run at 62.9",
  );
  await page.reload();
  await expect(list).toHaveValue("165");
  await ready(page);
  await set(page, "fuel", "4");
  await expect(list).toHaveValue("");
});
