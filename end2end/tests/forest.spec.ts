import {
  button,
  cellPoint,
  cellsAndScenery,
  colourAt,
  colours,
  control,
  count,
  expectChanged,
  expectInLink,
  open,
  picture,
  pictureHash,
  set,
  stage,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

const [EMPTY, TREE, FIRE] = ["13150eff", "226433ff", "ff6f1eff"];
const FULL = "/forest?seed=1&paused=1&width=41&height=41&density=1&fires=centre&growth=0&ignition=0&embers=1";

// The other rules are worked out on paper in crates/sim/tests/sim/controls.rs.
test("choices, a switch and a box each change the next step, which the legend counts", async ({ page }) => {
  await open(page, FULL);
  const expectBurning = async (burning) => {
    await button(page, "Step").click();
    await expect(stage(page)).toHaveAttribute("data-step", "1");
    expect(await count(page, "burning")).toBe(burning);
    await expect(page.locator(".legend li", { hasText: "Burning" })).toHaveText(`Burning${burning}`);
    await button(page, "Reset").click();
  };
  for (const [name, value, burning] of [
    ["neighbours", "4", 4],
    ["fires", "left", 41],
    ["wrap", "1", 82],
    ["spread", "0", 0],
  ]) {
    await set(page, name, value);
    await expectBurning(burning);
  }
});

test("the logarithmic sliders reach 0 and 1", async ({ page }) => {
  await open(page, "/forest?paused=1");
  for (const [label, name] of [
    ["Tree growth, p", "growth"],
    ["Ignition, f", "ignition"],
  ]) {
    await page.getByRole("slider", { name: label }).press("Home");
    await expectInLink(page, name, "0");
    await page.getByRole("slider", { name: label }).press("End");
    await expectInLink(page, name, "1");
  }
});

test("reset keeps the seed, and a new forest changes it", async ({ page }) => {
  await open(page, "/forest?seed=5&paused=1");
  const first = await cellsAndScenery(page);
  await button(page, "Step").click();
  await expectChanged(page, first);
  await button(page, "Reset").click();
  expect(await cellsAndScenery(page)).toEqual(first);
  await button(page, "New forest").click();
  await expectChanged(page, first);
  await expect(page).not.toHaveURL(/seed=5&/);
});

test("brushes cut, plant, ignite and douse, also when zoomed", async ({ page }) => {
  await open(page, FULL);
  await button(page, "Zoom in").click();
  for (const [brush, colour] of [
    ["Firebreak", EMPTY],
    ["Plant", TREE],
    ["Ignite", FIRE],
    ["Water", TREE],
  ]) {
    await button(page, brush).click();
    await page.mouse.click(...(await cellPoint(page, 14, 15)));
    const forest = await picture(page);
    expect([colourAt(forest, 14, 15), colourAt(forest, 18, 15)]).toEqual([colour, TREE]);
  }
});

test("clouds stand still while paused, and decoration never changes the run", async ({ page }) => {
  await open(page, "/forest?seed=2&paused=1&start=30&clouds=0.5&view=cells");
  const [sky, trees] = [await pictureHash(page, 1), await count(page, "trees")];
  await page.keyboard.press("ArrowLeft");
  expect(await pictureHash(page, 1)).toBe(sky);
  await button(page, "Step").click();
  expect(await pictureHash(page, 1)).not.toBe(sky);
  await open(page, "/forest?seed=2&paused=1&start=30&view=cells");
  expect(colours(await picture(page)).size).toBe(8);
  await set(page, "clouds", "0");
  await set(page, "glow", "0");
  await set(page, "palette", "colour-blind");
  expect(colours(await picture(page))).toEqual(new Set(["0b0d12ff", "1a5a9cff", "ffe44dff", "9a9a9aff"]));
  await expect(stage(page).locator("canvas:not([style*=z-index])")).toHaveCount(1);
  expect(await count(page, "trees")).toBe(trees);
});

test("the chart follows the run", async ({ page }) => {
  await open(page, `${FULL}&start=3`);
  await expect(page.getByText("Burning, last 300 steps · peak 24")).toBeVisible();
  await button(page, "Step").click();
  await expect(page.getByText("Burning, last 300 steps · peak 32")).toBeVisible();
  await expect(page.locator(".chart").last().locator("span")).toHaveText(["50", "0", "step 0", "299"]);
});

test("a huge forest paints only its view, keeps a thin front visible, and zooms by wheel", async ({
  page,
}) => {
  await open(page, `${FULL.replaceAll("=41", "=4096")}&start=40&clouds=0`);
  const far = await picture(page);
  expect(far.width * far.height).toBeLessThanOrEqual(1920 * 1080);
  expect(colours(far)).toContain(FIRE);
  const { x, y, width, height } = await stage(page).boundingBox();
  await page.mouse.move(x + width / 2, y + height / 2);
  await page.keyboard.down("Control");
  for (let turn = 0; turn < 5; turn++) await page.mouse.wheel(0, -300);
  await page.keyboard.up("Control");
  const burningPixels = async () => (await picture(page)).data.toString("hex").split(FIRE).length - 1;
  await expect.poll(burningPixels).toBe(8 * 40);
  for (let press = 0; press < 5; press++) await button(page, "Look left").click();
  expect(await burningPixels()).toBe(0);
});

test("a long start shows progress, and can be cut short", async ({ page }) => {
  await page.goto("/forest?seed=1&width=4096&height=4096&start=5000&paused=1");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await button(page, "Start here").click();
  await expect(stage(page)).toHaveAttribute("data-ready");
  expect(await count(page)).toBeLessThan(5000);
  await expectInLink(page, "start", String(await count(page)));
});

test("a control that can do nothing says why, until it can", async ({ page }) => {
  await open(page, "/forest?seed=1&paused=1&ignition=0");
  await unfold(page);
  for (const [name, reason, remedy] of [
    ["embers", /need a wind/, ["wind", "left"]],
    ["humidity", /nothing to damp/, ["ignition", "0.001"]],
  ]) {
    await expect(control(page, name)).toHaveAccessibleDescription(reason);
    await set(page, ...remedy);
    await expect(control(page, name)).not.toHaveAccessibleDescription(reason);
  }
});
