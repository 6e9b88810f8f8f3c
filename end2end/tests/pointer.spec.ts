import { button, cellPoint, count, open, pictureHash, settled, stage } from "../support/stage";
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

  test("full screen fills the window where the browser has none to give", async ({ page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await open(page, "/doom");
    await button(page, "Full screen").tap();
    await expect.poll(async () => (await stage(page).boundingBox()).height).toBeGreaterThan(600);
    await button(page, "Leave full screen").tap();
    await expect.poll(async () => (await stage(page).boundingBox()).height).toBeLessThan(300);
  });
});

test("full screen", async ({ page }) => {
  await open(page, "/forest");
  await button(page, "Full screen").click();
  await page.waitForFunction(() => document.fullscreenElement);
  expect((await stage(page).boundingBox()).width).toBe(1440);
});

test("a cancelled pointer leaves no brush behind", async ({ page }) => {
  await open(page, UNLIT);
  await page.mouse.move(...(await cellPoint(page, 20, 20)));
  await page.mouse.down();
  await stage(page).dispatchEvent("pointercancel", { pointerId: 1 });
  const before = await pictureHash(page);
  await page.mouse.move(...(await cellPoint(page, 90, 90)));
  expect(await pictureHash(page)).toBe(before);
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

test.describe("at a pixel ratio of 1.25", () => {
  test.use({ deviceScaleFactor: 1.25 });

  test("cells are whole device pixels", async ({ page }) => {
    await open(page, "/doom");
    expect(((await canvasBox(page)).width * 1.25) / 320).toBe(3);
  });
});
