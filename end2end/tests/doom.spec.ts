import {
  button,
  cellPoint,
  colourAt,
  colours,
  control,
  count,
  expectInLink,
  open,
  picture,
  pictureHash,
  set,
  stage,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

const COLD = "070707ff";
const tallest = (fire) =>
  fire.height - Math.floor(fire.data.findIndex((byte) => byte !== 7 && byte !== 255) / 4 / fire.width);

test("opens in full flame, upright, one pixel a cell, and burns", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1");
  const fire = await picture(page);
  expect([fire.width, fire.height]).toEqual([320, 168]);
  expect([colourAt(fire, 9, 167), colourAt(fire, 9, 0)]).toEqual(["ffffffff", COLD]);
  expect(tallest(fire)).toBeGreaterThan(85);
  const first = await count(page);
  await button(page, "Play").click();
  await expect.poll(() => count(page)).toBeGreaterThan(first + 5);
});

test("put out, the flames die; relit, they climb again", async ({ page }) => {
  await open(page, "/doom?seed=1&speed=500");
  await button(page, "Put out").click();
  await expect(page.getByText("burnt out")).toBeVisible();
  expect(colours(await picture(page))).toEqual(new Set([COLD]));
  await button(page, "Light").click();
  await expect.poll(async () => tallest(await picture(page))).toBeGreaterThan(85);
});

test("flame height acts on the run in progress", async ({ page }) => {
  await open(page, "/doom?seed=1&speed=500");
  await set(page, "flame", "0,2");
  await expect.poll(async () => tallest(await picture(page))).toBeLessThan(45);
  await expectInLink(page, "flame", "0.2");
});

test("palettes, own colours and transparency recolour the same cells", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1");
  const [step, seen] = [await count(page), new Set()];
  for (const radio of await control(page, "palette").all()) {
    await radio.check();
    seen.add(await pictureHash(page));
  }
  expect(seen.size).toBe(9);
  await unfold(page);
  await page.getByLabel("Colours in hex").fill("#000 #f00");
  await page.keyboard.press("Enter");
  await page.getByLabel("Colour 2").fill("#00ff00");
  await expectInLink(page, "palette", "000000-00ff00");
  await button(page, "More colours").click();
  await expectInLink(page, "palette", "000000-008000-00ff00");
  const more = await button(page, "More colours").boundingBox();
  await page.mouse.click(more.x + 9, more.y + 9);
  await expectInLink(page, "palette", "000000-004000-008000-00ff00");
  expect(await button(page, "More colours").boundingBox()).toEqual(more);
  await set(page, "transparent", "1");
  const fire = await picture(page);
  expect([colourAt(fire, 0, 167), colourAt(fire, 0, 0)]).toEqual(["00ff00ff", "00000000"]);
  expect(await count(page)).toBe(step);
});

test("grid size and pixel size", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1");
  await set(page, "width", "101");
  await set(page, "height", "37");
  await set(page, "scale", "5");
  await expect
    .poll(() => stage(page).locator("canvas").boundingBox())
    .toMatchObject({ width: 505, height: 185 });
  expect(await picture(page)).toMatchObject({ width: 101, height: 37 });
});

test("a fast drag draws an unbroken line of fire", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1");
  await page.mouse.move(...(await cellPoint(page, 20, 10)));
  await page.mouse.down();
  await page.mouse.move(...(await cellPoint(page, 300, 10)));
  await page.mouse.up();
  const fire = await picture(page);
  for (let x = 20; x <= 300; x++) expect(colourAt(fire, x, 10)).toBe("ffffffff");
});

test("words typed on the home page burn there, and go with the visitor to /doom @static", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/");
  const [box, first] = [page.getByRole("textbox", { name: "Words to burn" }), await pictureHash(page)];
  await box.fill("x".repeat(45));
  await box.press("Enter");
  await expect(page.locator("[data-notice]")).toContainText("44 characters");
  await box.fill("Ada & 火");
  await expect(page.locator("[data-notice]")).toHaveCount(0);
  await button(page, "Play").first().click();
  await expect.poll(() => pictureHash(page)).not.toBe(first);
  await box.press("Enter");
  await expect(control(page, "text")).toHaveValue("Ada & 火");
  await expect(page).toHaveURL(/doom.*palette=ember.*shape=/);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
});

test("the home page's fires burn, and can be paused", async ({ page }) => {
  await open(page, "/");
  const first = await count(page);
  await expect.poll(() => count(page)).toBeGreaterThan(first);
  await button(page, "Pause").first().click();
  await expect(stage(page)).toHaveAttribute("data-paused");
});
