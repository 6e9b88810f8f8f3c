// A place that is painted over a map, from the screenshot to the class.
import { writeFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { PNG } from "pngjs";
import { COLUMNS, drop, landFile, path } from "../support/land";
import {
  button,
  cellPoint,
  copied,
  expectInLink,
  open,
  pictureHash,
  ready,
  set,
  settledAddress,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const painter = (page) => page.getByRole("dialog", { name: "Paint a place" });
const ground = (page) => new URL(page.url()).searchParams.get("ground");
const cover = (page, name) => painter(page).getByRole("radio", { name, exact: true }).click();
const tool = (page, name) => button(painter(page), name).click();

/** By shares of the width and the height. */
async function point(page, [across, down]) {
  const { x, y, width, height } = await page.locator(".cell-sheet").boundingBox();
  return [x + across * width, y + down * height];
}

async function stroke(page, first, ...rest) {
  await page.mouse.move(...(await point(page, first)));
  await page.mouse.down();
  for (const place of rest) await page.mouse.move(...(await point(page, place)), { steps: 3 });
  await page.mouse.up();
}

/** It gives a grid of 150 × 100. */
async function dropMap(page) {
  const map = new PNG({ width: 600, height: 400 });
  map.data.fill(200);
  writeFileSync(path("map.png"), PNG.sync.write(map));
  await drop(page, [path("map.png")], "image/png");
  await expect(page.locator(".cell-sheet img")).toBeVisible();
}

async function name(page, place, text) {
  await tool(page, "Name");
  await stroke(page, place);
  await expect(page.locator(".names input").last()).toBeFocused();
  await page.keyboard.type(text);
}

const reading = (page, x, y) => async () => {
  await page.mouse.move(...(await cellPoint(page, x, y)));
  return page.locator(".place").innerText();
};

test("a screenshot becomes a town that says when fire reaches its school, for anyone with the link", async ({
  page,
  visitor,
}) => {
  await open(page, "/wildfire?seed=1&wind-at=10m&wind-speed=25.4&paused=1");
  await dropMap(page);
  await expect(page.getByLabel("How wide is it?")).toBeFocused();
  await page.keyboard.type("3");
  await page.keyboard.press("Enter");
  await expect(painter(page).getByRole("alert")).toContainText("with its unit");
  await expect(page.getByLabel("How wide is it?")).toHaveValue("2 km");
  await page.getByLabel("How wide is it?").fill("3 km");
  await cover(page, "Road");
  await stroke(page, [0.8, 0.5], [0.7, 0], [0.7, -0.1]);
  await stroke(page, [0.8, 0.5], [0.7, 1.1]);
  await cover(page, "Woods");
  await tool(page, "Fill");
  await stroke(page, [0.9, 0.5]);
  await cover(page, "Houses");
  await tool(page, "Brush");
  await stroke(page, [0.6, 0.2], [0.6, 0.3]);
  await tool(page, "Start fire");
  await stroke(page, [0.103, 0.505]);
  await name(page, [0.603, 0.505], "School <b>");
  await name(page, [0.9, 0.8], "Farm");
  await tool(page, "Burn it");
  await expect(button(page, "Pause")).toBeVisible();
  await expectInLink(page, "paused", null);
  await expectInLink(page, "cell", "20");
  await expectInLink(page, "spotting", "0.1");

  const friend = await (await visitor()).newPage();
  await open(friend, `${page.url().replace("spotting=0.1", "spotting=0")}&paused=1`);
  // A forecast's 25 km/h is 7.87 at the flames, where Behave gives this grass 30.1 m/min over the 1,500 m.
  await expect(friend.locator(".places")).toHaveText(
    "Fire reaches School <b> in 50 min. Fire does not reach Farm in 24 hours, with no embers.",
  );
  await expect(friend.locator(".labels bdi")).toHaveText(["School <b> · 50 min", "Farm"]);
  await expect(friend.locator(".caution")).toBeVisible();
  await expect(friend.locator(".summary dd").nth(1)).toHaveText(/^0 of \d\d$/);
  await expect.poll(reading(friend, 140, 60)).toContain("Timber under 60% canopy");
  await set(friend, "wind-speed", "40");
  await expect(friend.locator(".places")).toContainText(/School <b> in [12]\d min/);
  await button(friend, "Paint a place").click();
  await expect(painter(friend)).toContainText("a map that this browser lacks");

  await page.reload();
  await button(page, "Paint a place").click();
  await expect(page.locator(".cell-sheet img")).toHaveJSProperty("naturalWidth", 600);
  const { violations } = await new AxeBuilder({ page })
    .options({ preload: false })
    .withTags(["wcag2a", "wcag2aa", "wcag22aa"])
    .analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
});

test("made land is painted by keyboard, and each stroke can be undone and outlasts a reload @static", async ({
  page,
}) => {
  await open(page, "/wildfire?seed=1&paused=1&view=fuel");
  const bare = await pictureHash(page);
  await button(page, "Paint a place").press("Enter");
  await painter(page).getByRole("radio", { name: "Water" }).press("Space");
  await page.locator(".cell-sheet").focus();
  await page.keyboard.down("Enter");
  for (const _ of [1, 2, 3]) await page.keyboard.press("ArrowRight");
  await page.keyboard.up("Enter");
  await expect.poll(() => ground(page)).not.toBeNull();
  await expectInLink(page, "wind-to", "90");
  await page.keyboard.press("Control+z");
  await expectInLink(page, "ground", null);
  await expect.poll(() => pictureHash(page)).toBe(bare);
  await tool(page, "Redo");
  await expect.poll(() => ground(page)).not.toBeNull();
  await page.reload();
  await ready(page);
  for (const x of [80, 92]) await expect.poll(reading(page, x, 50)).toMatch(/^Water/);
});

test("land that arrives while the painter is open is the land that is painted", async ({ page }) => {
  await open(page, "/wildfire?seed=1&paused=1");
  let resolve = () => {};
  const promise = new Promise((done) => {
    resolve = done;
  });
  await page.route("**/wildfire-worker.js", (route) => promise.then(() => route.continue()));
  await drop(page, [landFile("site.tif")]);
  await expect(page.getByText("Reading the land")).toBeVisible();
  await button(page, "Paint a place").click();
  await expect(painter(page)).toBeVisible();
  resolve();
  await expect(page.locator(".cell-sheet .paint")).toHaveJSProperty("width", COLUMNS);
  await stroke(page, [0.2, 0.2]);
  await tool(page, "Burn it");
  await expectInLink(page, "paused", null);
  expect(page.url()).toMatch(/land=site-.*ground=1\.70\.50\./);
  // The same files again are the same place.
  const painted = ground(page);
  await drop(page, [landFile("again.tif")]);
  await expect(page.locator(".report")).toContainText("again.tif");
  await settledAddress(page);
  expect(ground(page)).toBe(painted);
  await page.locator(".crop").getByLabel("Columns", { exact: true }).fill("40");
  await page.keyboard.press("Enter");
  await expect(page.locator(".own-place [role=alert]").first()).toContainText(
    "Undo brings back your painting",
  );
});

test("a painting goes into a challenge and a room", async ({ page, visitor }) => {
  await open(page, "/wildfire?seed=1");
  await dropMap(page);
  await cover(page, "Houses");
  await stroke(page, [0.6, 0.5]);
  await name(page, [0.6, 0.5], "School");
  await tool(page, "Burn it");
  await expect(page.locator(".places")).toContainText("Fire reaches School in");
  await button(page, "Make this a challenge").click();
  const link = await copied(page, "Copy the challenge");
  expect(new URL(link).searchParams.get("ground")).toBe(ground(page));
  await expect(page.locator(".places")).toHaveText("Fire has not reached School.");
  const houses = (await page.locator(".summary dd").nth(1).innerText()).split(" ").at(-1);
  await button(page, "Open a room").click();
  await expect(page.getByText("1 here")).toBeVisible();
  const pupil = await (await visitor()).newPage();
  await open(pupil, page.url().split("?")[0]);
  await expect(pupil.locator(".labels")).toHaveText("School");
  await expect(pupil.getByTitle("Houses standing")).toContainText(houses);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("one finger paints, and two leave the painting alone", async ({ page }) => {
    await open(page, "/wildfire?seed=1&paused=1");
    await button(page, "Paint a place").tap();
    await expect(button(painter(page), "Burn it")).toBeInViewport();
    await expect(button(painter(page), "Start fire")).toBeInViewport();
    const finger = async (from, to) => [await point(page, from), await point(page, to)];
    await swipe(page, [await finger([0.3, 0.2], [0.3, 0.8])]);
    await expect.poll(() => ground(page)).not.toBeNull();
    const painted = ground(page);
    await swipe(page, [await finger([0.6, 0.5], [0.55, 0.5]), await finger([0.8, 0.5], [0.85, 0.5])]);
    await settledAddress(page);
    expect(ground(page)).toBe(painted);
  });
});
