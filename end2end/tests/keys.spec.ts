import { button, colourAt, control, expectInLink, open, picture, stage } from "../support/stage";
import { expect, phone, test } from "../support/test";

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
  await open(page, "/forest?seed=1&view=cells");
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

test("the keyboard alone draws a line where its crosshair goes", async ({ page }) => {
  await open(page, "/forest?paused=1&fires=0&density=1&view=cells&width=200&height=120");
  await page.getByRole("link", { name: "How it works" }).press("Tab");
  await expect(page.getByText("move the crosshair")).toBeVisible();
  await button(page, "Firebreak").press("Enter");
  for (let hop = 0; hop < 10; hop++) await page.keyboard.press("w");
  await page.keyboard.down("e");
  for (let hop = 0; hop < 20; hop++) await page.keyboard.press("d");
  await page.keyboard.up("e");
  for (let hop = 0; hop < 10; hop++) await page.keyboard.press("s");
  // A hop is 12 pixels.
  const hop = (12 * 200) / (await stage(page).boundingBox()).width;
  const cells = await picture(page);
  const isCut = (across, down) =>
    colourAt(cells, Math.round(100 + across * hop), Math.round(60 + down * hop)) !== colourAt(cells, 0, 0);
  expect([isCut(0, -10), isCut(9.5, -10), isCut(20, -10)]).toEqual([true, true, true]);
  expect([isCut(0, 0), isCut(20, 0), isCut(-3, -10)]).toEqual([false, false, false]);
  await page.keyboard.press("Tab");
  await expect(page.locator(".crosshair")).toBeHidden();
});

test("the crosshair reads a place on the wildfire, and marks where a finger did", async ({
  page,
  visitor,
}) => {
  const link = "/wildfire?land=plane&towns=0&fuel=1&fires=0&slope=20&paused=1&view=fuel";
  await open(page, link);
  await stage(page).press("w");
  await expect(page.locator(".place")).toContainText("Short grass, slope 20%");
  const touched = await (await visitor(phone)).newPage();
  await open(touched, link);
  await stage(touched).tap({ position: { x: 90, y: 120 } });
  await expect(touched.locator(".place")).toContainText("Short grass");
  const [frame, mark] = [
    await stage(touched).boundingBox(),
    await touched.locator(".crosshair path").boundingBox(),
  ];
  expect(mark.x + mark.width / 2 - frame.x).toBeCloseTo(90, -1);
  expect(mark.y + mark.height / 2 - frame.y).toBeCloseTo(120, -1);
});

test("a link has no use for Space, which still pauses", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("link", { name: "How it works" }).press("Space");
  await expect(stage(page)).toHaveAttribute("data-paused");
});

test("in full screen, Tab stays with the picture, and Words comes out to its box", async ({ page }) => {
  await open(page, "/doom");
  await button(page, "Full screen").press("Enter");
  for (let tab = 0; tab < 20; tab++) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":is(a, input, button, summary):focus:not(.player *)")).toHaveCount(0);
  }
  await button(page, "Words").click();
  await expect(control(page, "text")).toBeFocused();
  await expect(control(page, "text")).toBeInViewport();
  await expect(button(page, "Full screen")).toBeVisible();
});

test("the patch of forest is one Tab stop, with arrows inside", async ({ page }) => {
  await page.goto("/forest/about");
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  const cells = page.locator(".patch button");
  await cells.nth(40).press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  await expect(cells.nth(32)).toBeFocused();
  await page.keyboard.press("Tab");
  await expect(button(page, "Step").first()).toBeFocused();
});
