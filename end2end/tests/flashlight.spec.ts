import { readFileSync } from "node:fs";
import { button, open, picture, pictureHash, stage } from "../support/stage";
import { expect, phone, test } from "../support/test";

// The engine's tests hold these keys to be a win in forest 1.
const WINNING_KEYS = readFileSync("../crates/game/tests/game/winning-keys.txt", "utf8").trim();
const litPixels = async (page) =>
  (await picture(page)).data.filter((byte, at) => at % 4 === 1 && byte > 50).length;

test("it opens in the dark with a dialogue, and the flashlight lights at the first press", async ({
  page,
}) => {
  await open(page, "/flashlight?seed=1");
  await expect(page.getByText("Night, and rain")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByText("It drags one foot")).toBeVisible();
  await button(page, "Skip").click();
  expect(await litPixels(page)).toBeLessThan(300);
  await button(page, "Flashlight").click();
  await expect(page.getByRole("status").filter({ hasText: "catches" })).toBeVisible();
  expect(await litPixels(page)).toBeGreaterThan(3000);
  await expect(page.locator(".monster")).toHaveCount(0);
});

test("a win by keyboard, with a reload on the way", async ({ page }) => {
  await open(page, "/flashlight?seed=1");
  await page.keyboard.type(WINNING_KEYS.slice(0, 60));
  const before = await pictureHash(page);
  await open(page, page.url());
  expect(await pictureHash(page)).toBe(before);
  const arrows = { w: "ArrowUp", a: "ArrowLeft", s: "ArrowDown", d: "ArrowRight" };
  for (const key of WINNING_KEYS.slice(60)) await page.keyboard.press(arrows[key] ?? key);
  await expect(page.getByRole("heading", { name: "It is dead." })).toBeVisible();
  await button(page, "New forest").click();
  await expect(page).not.toHaveURL(/seed=1$/);
  await expect(page.locator(".health b")).toHaveText("20");
});

test("a game is given up only on a yes, and an older tab never overwrites a newer one", async ({
  page,
  context,
}) => {
  await open(page, "/flashlight?seed=1");
  await page.keyboard.type("f");
  const newer = await context.newPage();
  await open(newer, "/flashlight?seed=1");
  await newer.keyboard.type("sdss");
  const played = await pictureHash(newer);
  await page.keyboard.type("w");
  await expect(page.locator(".message")).toContainText("another tab");
  expect(await pictureHash(page)).toBe(played);
  for (const name of ["Try again", "New forest"]) await button(page, name).click();
  await open(page, page.url());
  expect(await pictureHash(page)).toBe(played);
  page.once("dialog", (question) => question.accept());
  await button(page, "Try again").click();
  expect(await litPixels(page)).toBeLessThan(300);
});

test.describe("on a phone", () => {
  test.use({ ...phone, reducedMotion: "reduce" });

  test("a loss by touch, with nothing animated, and another try", async ({ page }) => {
    await open(page, "/flashlight?seed=1");
    const first = await pictureHash(page);
    await button(page, "Flashlight").tap();
    const lit = await pictureHash(page);
    const { x, y, width, height } = await stage(page).boundingBox();
    await page.touchscreen.tap(x + width * (11.5 / 21), y + height * (8.5 / 15));
    await expect.poll(() => pictureHash(page)).not.toBe(lit);
    const wait = await button(page, "Wait").boundingBox();
    for (let turn = 0; turn < 300 && !(await page.locator(".finale").isVisible()); turn++) {
      await page.touchscreen.tap(wait.x + 9, wait.y + 9);
    }
    await expect(page.locator(".message")).toContainText("You died. The light goes out.");
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
    await button(page, "Try again").tap();
    expect(await pictureHash(page)).toBe(first);
  });
});
