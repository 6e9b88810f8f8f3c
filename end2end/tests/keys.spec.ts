import { button, control, expectInLink, open, stage } from "../support/stage";
import { expect, test } from "../support/test";

test("arrows set the Doom fire's wind and height, and never scroll", async ({ page }) => {
  await page.setViewportSize({ width: 1440, height: 400 });
  await open(page, "/doom?seed=1");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowUp"]) await page.keyboard.press(key);
  await expectInLink(page, "wind", "1");
  await expectInLink(page, "flame", "1.2");
  for (let repeat = 0; repeat < 30; repeat++) await page.keyboard.down("ArrowDown");
  await expectInLink(page, "flame", "0.1");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("two arrows give a diagonal, which the compass shows", async ({ page }) => {
  await open(page, "/forest?seed=1");
  await page.keyboard.down("ArrowUp");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.up("ArrowUp");
  await expect(page.getByRole("radio", { name: "Up and left" })).toBeChecked();
  await page.getByRole("radio", { name: "Calm" }).click();
  await expectInLink(page, "wind", "none");
  await page.keyboard.press("ArrowDown");
  await expectInLink(page, "wind", "down");
});

test("holding Space pauses once, and modified keys are left alone", async ({ page }) => {
  await open(page, "/doom");
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down("Space");
  await expect(stage(page)).toHaveAttribute("data-paused");
  const event = { key: "ArrowLeft", altKey: true, cancelable: true };
  expect(await page.evaluate((init) => dispatchEvent(new KeyboardEvent("keydown", init)), event)).toBe(true);
  await expect(control(page, "wind")).toHaveValue("-1");
});

test("a control reached by keyboard keeps its keys", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("slider", { name: "Speed" }).press("ArrowRight");
  await expectInLink(page, "speed", "30");
  await expect(control(page, "wind")).toHaveValue("-1");
  await button(page, "Put out").press("Space");
  await expectInLink(page, "lit", "0");
  await expect(stage(page)).not.toHaveAttribute("data-paused");
});

test("after a pointer has used a control, the keys work the fire again", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("slider", { name: "Speed" }).click();
  await expect(page.locator(":focus")).toHaveCount(0);
  const speed = await control(page, "speed").inputValue();
  await page.keyboard.press("ArrowLeft");
  await expectInLink(page, "wind", "-2");
  await expect(control(page, "speed")).toHaveValue(speed);
  await button(page, "Put out").click();
  await expect(page.locator(":focus")).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(stage(page)).toHaveAttribute("data-paused");
  await expect(button(page, "Light")).toBeVisible();
});

test("Enter on the picture uses the brush", async ({ page }) => {
  await open(page, "/forest?paused=1&fires=0");
  await stage(page).press("Enter");
  await expect(stage(page)).not.toHaveAttribute("data-burning", "0");
});

test("a link has no use for Space, which still pauses", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("link", { name: "How it works" }).press("Space");
  await expect(stage(page)).toHaveAttribute("data-paused");
});
