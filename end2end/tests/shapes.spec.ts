// Drawings and words that burn.
import { readPng, written } from "../support/files";
import { BARE, expectBurning, GREEN, notice, shapeOf } from "../support/shapes";
import {
  button,
  cellPoint,
  colourAt,
  copied,
  expectInLink,
  open,
  picture,
  pictureHash,
  ready,
  set,
  settled,
  share,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";

test.describe("on a phone", () => {
  test.use(phone);

  test("a drawing outlasts Reset, a reload and a new grid, until it is erased or cleared", async ({
    page,
  }) => {
    await open(page, BARE);
    const drag = async (from, to) =>
      swipe(page, [[await cellPoint(page, ...from), await cellPoint(page, ...to)]]);
    await button(page, "Draw").tap();
    await drag([20, 40], [80, 40]);
    await button(page, "Erase").tap();
    await drag([50, 30], [50, 50]);
    const expectDrawing = () =>
      expectBurning(
        page,
        [
          [25, 40],
          [75, 40],
        ],
        [
          [50, 40],
          [25, 60],
        ],
      );
    await expectDrawing();
    for (const name of ["More", "Reset"]) await button(page, name).tap();
    await expectDrawing();
    await set(page, "seed", "2");
    await expectInLink(page, "seed", "2");
    await page.reload();
    await ready(page);
    await expectDrawing();
    expect(readPng(written(page.url(), "drawing.png")).data.equals((await picture(page)).data)).toBe(true);
    await set(page, "width", "200");
    await expectBurning(
      page,
      [
        [75, 40],
        [125, 40],
      ],
      [
        [100, 40],
        [25, 40],
      ],
    );
    await button(page, "Clear").tap();
    await expectInLink(page, "shape", null);
  });

  test("Share opens the share sheet, and its link shows the message alone until one press @static", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => document.body.setAttribute("data-shared", url);
    });
    await open(page, "/doom?seed=1&text=Hello");
    await expect(page.locator("[rel=canonical]")).toHaveCount(0);
    await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
    await button(page, "Share").tap();
    await button(page, "Send").tap();
    await expect(page.locator("body")).toHaveAttribute("data-shared", /text=Hello/);
    const link = await page.locator("body").getAttribute("data-shared");
    await page.goto("about:blank");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, link);
    await page.reload();
    await ready(page);
    expect(await stage(page).boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
    await expect(page.getByRole("button")).toHaveText(["Play"]);
    await button(page, "Play").tap();
    await expect(stage(page)).not.toHaveAttribute("data-paused");
    await page.getByRole("link", { name: "Make your own" }).tap();
    await expect(button(page, "Draw")).toBeInViewport();
  });

  test("the full screen holds still under the first stroke", async ({ page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await open(page, BARE);
    for (const name of ["More", "Full screen", "Draw"]) await button(page, name).tap();
    const place = () => settled(page).then(() => stage(page).locator("canvas").first().boundingBox());
    const before = await place();
    await swipe(page, [
      [
        [100, 200],
        [200, 300],
      ],
    ]);
    await expect.poll(() => shapeOf(page)).not.toBeNull();
    expect(await place()).toEqual(before);
  });
});

test("words shared from a paused page burn, and a notice shows above them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/doom?text=Hi&paused=1");
  const link = await copied(page, "Copy link");
  await open(page, link.replace("#watch", "&gale=9#watch"));
  await expect(stage(page)).not.toHaveAttribute("data-paused");
  await page.locator("[data-notice]").click();
});

test("words from right to left end at the left", async ({ page }) => {
  await open(page, `${BARE}&text=${encodeURIComponent("םםם_")}`);
  await expect(page).toHaveURL(/shape=/);
  const shown = await picture(page);
  const height = (x) =>
    Array.from({ length: 100 }, (_, y) => colourAt(shown, x, y)).filter((it) => it === GREEN).length;
  const tallest = (from) => Math.max(...Array.from({ length: 10 }, (_, nth) => height(from + nth)));
  expect(3 * tallest(6)).toBeLessThan(tallest(84));
});

test("once words have risen the button says Light, and raises them again in one undo", async ({ page }) => {
  await open(page, "/doom?seed=1&text=Hi&text-mode=rise&speed=120");
  await button(page, "Light").click();
  await expect(button(page, "Put out")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the home page's picture of a name opens with that name", async ({ page }) => {
  await open(page, "/");
  await page.getByLabel("Words to burn").fill("Sam & Jo");
  await stage(page).click({ force: true });
  await expect(page).toHaveTitle("Sam & Jo · Kindling");
});

test("words in another script enter the shape, which gives the same run without a browser", async ({
  page,
}) => {
  await open(page, "/doom?seed=1&paused=1&text=%3F%3F%3F%3F%3F%3F");
  const questionMarks = await pictureHash(page);
  await button(page, "Words").click();
  await expect(page.getByLabel("Your words")).toBeFocused();
  await page.getByLabel("Your words").fill("Привет");
  await expect.poll(() => shapeOf(page)).not.toBeNull();
  await expect(notice(page)).toHaveCount(0);
  await button(page, "Reset").click();
  expect(await pictureHash(page)).not.toBe(questionMarks);
  expect(readPng(written(page.url(), "words.png")).data.equals((await picture(page)).data)).toBe(true);
  await page.getByLabel("Your words").fill("Hello");
  await expectInLink(page, "shape", null);
});

test("a message stays whole on the full screen and in a stream, until Clear takes it", async ({ page }) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await open(page, "/doom?seed=1&paused=1&width=90&height=90&text=Hi");
  await share(page);
  await expect(page.locator("code", { hasText: "paused=0" })).toContainText(
    "width=90&height=90&text=Hi&fit=contain",
  );
  await button(page, "Close").click();
  await button(page, "Full screen").click();
  await settled(page);
  await expect(stage(page)).not.toHaveAttribute("data-cropped");
  for (const name of ["Clear", "Leave full screen", "Full screen"]) await button(page, name).click();
  await expect(stage(page)).toHaveAttribute("data-cropped");
  await expectInLink(page, "text", null);
  await expect(page.getByLabel("Your words")).toHaveValue("");
});
