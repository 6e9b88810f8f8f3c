import {
  button,
  cellPoint,
  cellsAndScenery,
  count,
  open,
  pictureHash,
  set,
  settled,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";

const UNLIT = "/forest?seed=1&paused=1&fires=0&density=1";
const canvasBox = (page) => stage(page).locator("canvas").first().boundingBox();

test.describe("on a phone", () => {
  test.use(phone);

  test("one finger scrolls the page until a brush is chosen", async ({ page }) => {
    await open(page, UNLIT);
    const upwards = async () =>
      swipe(page, [[await cellPoint(page, 120, 130), await cellPoint(page, 120, 40)]]);
    await button(page, "Ignite").tap();
    await upwards();
    await expect.poll(() => count(page, "burning")).toBeGreaterThan(500);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    const burning = await count(page, "burning");
    await button(page, "Ignite").tap();
    await swipe(page, [[await cellPoint(page, 20, 130), await cellPoint(page, 20, 40)]]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await count(page, "burning")).toBe(burning);
  });

  test("two fingers zoom without drawing, and a tap ignites", async ({ page }) => {
    await open(page, UNLIT);
    const [x, y] = await cellPoint(page, 120, 72);
    await swipe(page, [
      [
        [x - 30, y],
        [x - 90, y],
      ],
      [
        [x + 30, y],
        [x + 90, y],
      ],
    ]);
    await expect.poll(async () => (await canvasBox(page)).width).toBeCloseTo(3 * 360, -2);
    expect(await count(page, "burning")).toBe(0);
    await page.touchscreen.tap(x, y);
    await expect.poll(() => count(page, "burning")).toBeGreaterThan(0);
  });

  for (const [link, brush] of [
    [`${UNLIT}&scale=11`, "Ignite"],
    ["/doom?seed=1&paused=1&scale=4", "Draw"],
  ]) {
    test(`a finger pans ${link} both ways, draws on it and zooms out of it`, async ({ page }) => {
      await open(page, link);
      const frame = await stage(page).boundingBox();
      const from = [frame.x + 60, frame.y + 20];
      for (const [across, down] of [
        [0, 100],
        [100, 0],
      ]) {
        const before = await canvasBox(page);
        await swipe(page, [[from, [from[0] + across, from[1] + down]]]);
        await settled(page);
        const after = await canvasBox(page);
        expect([after.x - before.x, after.y - before.y].map(Math.round)).toEqual([across, down]);
      }
      const untouched = await pictureHash(page);
      await button(page, brush).tap();
      await swipe(page, [[from, [from[0] + 100, from[1] + 50]]]);
      expect(await pictureHash(page)).not.toBe(untouched);
      for (let press = 0; press < 3; press++) await page.keyboard.press("-");
      await expect.poll(async () => (await canvasBox(page)).width).toBeCloseTo(frame.width, -1);
    });
  }

  test("full screen fills the window where the browser has none to give", async ({ page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await open(page, "/doom?seed=1");
    for (const name of ["More", "Full screen"]) await button(page, name).tap();
    await expect.poll(() => stage(page).boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
    await button(page, "Leave full screen").tap();
    await expect.poll(async () => (await stage(page).boundingBox()).height).toBeLessThan(300);
  });
});

test("full screen is filled by a grid of another shape, which a drag still draws on", async ({ page }) => {
  await open(page, `${UNLIT}&width=100&height=100`);
  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  expect(await stage(page).boundingBox()).toEqual({ x: 0, y: 0, width: 1440, height: 900 });
  await expect.poll(() => canvasBox(page)).toEqual({ x: 0, y: -270, width: 1440, height: 1440 });
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(900, 400);
  await expect.poll(() => count(page, "burning")).toBeGreaterThan(50);
});

test("a cancelled pointer leaves no brush behind", async ({ page }) => {
  await open(page, UNLIT);
  await page.mouse.move(...(await cellPoint(page, 20, 20)));
  await page.mouse.down();
  await stage(page).dispatchEvent("pointercancel", { pointerId: 1 });
  const before = await cellsAndScenery(page);
  await page.mouse.move(...(await cellPoint(page, 90, 90)));
  expect(await cellsAndScenery(page)).toEqual(before);
});

test("a drag pans a zoomed forest", async ({ page }) => {
  await open(page, UNLIT);
  await button(page, "Zoom in").click();
  await settled(page);
  const before = await canvasBox(page);
  await page.mouse.move(400, 400);
  await page.mouse.down();
  await page.mouse.move(500, 450, { steps: 4 });
  await expect.poll(() => canvasBox(page)).toMatchObject({ x: before.x + 100, y: before.y + 50 });
  expect(await count(page, "burning")).toBe(0);
});

test("the wheel scrolls the page past the forest, and zooms only with Control", async ({ page }) => {
  await open(page, UNLIT);
  const { width } = await canvasBox(page);
  await page.mouse.move(400, 400);
  await page.mouse.wheel(0, 100);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(100);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
  await settled(page);
  expect((await canvasBox(page)).width).toBe(width);
  await page.keyboard.down("Control");
  await page.mouse.wheel(0, -300);
  await expect.poll(async () => (await canvasBox(page)).width).toBeCloseTo(2 * width, 0);
});

test("choosing Firebreak says how soon trees grow back, if they do", async ({ page }) => {
  await open(page, `${UNLIT}&growth=0.025`);
  const note = page.getByText("Trees grow back over a break in about 40 steps");
  await expect(note).toHaveCount(0);
  await button(page, "Firebreak").click();
  await expect(note).toBeInViewport();
  await set(page, "growth", "0");
  await expect(page.getByText("Trees grow back over a break")).toHaveCount(0);
});
