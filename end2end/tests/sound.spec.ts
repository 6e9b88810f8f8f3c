// A fire that crackles, and one that is left to be watched.
import { writeFileSync } from "node:fs";
import { script, test } from "../support/host";
import { FIRES } from "../support/pages";
import { isHeard, loudness, watchSpeakers } from "../support/sound";
import { button, cellPoint, copied, download, expectInLink, open, ready, share } from "../support/stage";
import { expect, phone } from "../support/test";

test.beforeEach(({ page }) => watchSpeakers(page));

const expectHeard = (page, expected = true) => expect.poll(() => isHeard(page)).toBe(expected);

/** Playwright's own evaluations count as gestures, which a visitor has yet to make. */
const asIfUntouched = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "userActivation", { value: {} }));

for (const path of FIRES) {
  test(`${path} loads its sound when asked, and stops it for Pause or a hidden tab`, async ({ page }) => {
    const loaded = [];
    page.on("request", (request) => request.url().endsWith("sound.js") && loaded.push(request));
    await open(page, path);
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "false");
    expect(loaded).toHaveLength(0);
    await button(page, "Sound").click();
    await expectHeard(page);
    await expectInLink(page, "sound", "1");
    await button(page, "Pause").click();
    await expectHeard(page, false);
    await button(page, "Play").click();
    await expectHeard(page);
    for (const hidden of [true, false]) {
      await page.evaluate((value) => {
        Object.defineProperty(document, "hidden", { value, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
      }, hidden);
      await expectHeard(page, !hidden);
    }
    await button(page, "Sound").click();
    await expectHeard(page, false);
  });
}

test("a link's sound waits for a gesture, on its button or anywhere", async ({ page }) => {
  await asIfUntouched(page);
  for (const press of [() => button(page, "Play sound").click(), () => page.keyboard.press("x")]) {
    await open(page, "/doom?sound=1");
    await expect(button(page, "Play sound")).toBeVisible();
    expect(await page.evaluate(() => window.speakers)).toBeUndefined();
    await press();
    await expectHeard(page);
    await expect(button(page, "Sound")).toHaveAttribute("aria-pressed", "true");
  }
});

test("it comes from the side that burns, and is silent while nothing does", async ({ page }) => {
  for (const [column, side] of [
    [5, 0],
    [394, 1],
  ]) {
    await open(page, "/forest?seed=1&width=400&height=200&density=1&fires=0&ignition=0&growth=0&speed=3");
    await button(page, "Sound").click();
    await page.waitForTimeout(500);
    expect(await isHeard(page)).toBe(false);
    await page.mouse.click(...(await cellPoint(page, column, 100)));
    await expectHeard(page);
    const sides = await loudness(page);
    expect(sides[side]).toBeGreaterThan(2 * sides[1 - side]);
  }
});

test("a larger fire is louder", async ({ page }) => {
  const heard = [];
  for (const query of ["source=candle&flame=0.4", "flame=2"]) {
    await open(page, `/doom?${query}`);
    await button(page, "Sound").click();
    await expectHeard(page);
    await page.waitForTimeout(1500);
    heard.push((await loudness(page))[0]);
  }
  expect(heard[1]).toBeGreaterThan(2 * heard[0]);
});

test("Fireplace brings its sound, which Record includes and Share's preview leaves out", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("link", { name: "Fireplace" }).click();
  await expectHeard(page);
  await share(page);
  await expect(page.locator(".embed-preview iframe")).toHaveAttribute("src", /^(?!.*sound).*logs/);
  await button(page, "Record").click();
  await page.waitForTimeout(3000);
  const { bytes } = await download(page, button(page, "Stop and save"));
  await page.goto("about:blank");
  const [channels, peak, width] = await page.evaluate(async (base64) => {
    const src = `data:video/webm;base64,${base64}`;
    const sound = await new OfflineAudioContext(2, 1, 48_000).decodeAudioData(
      await (await fetch(src)).arrayBuffer(),
    );
    const video = Object.assign(document.createElement("video"), { muted: true, src });
    await video.play();
    return [
      sound.numberOfChannels,
      sound.getChannelData(1).reduce((a, b) => Math.max(a, b)),
      video.videoWidth,
    ];
  }, bytes.toString("base64"));
  expect([channels, peak > 0.02, width > 100]).toEqual([2, true, true]);
});

test("a recording that began in silence says that it misses a later sound", async ({ page }) => {
  await open(page, "/doom");
  await share(page);
  await button(page, "Record").click();
  await expect(page.locator(".recording p")).toBeEmpty();
  await button(page, "Sound").click();
  await expect(page.getByText("This video began without sound")).toBeVisible();
});

test("an embed, a downloaded page and an element each have a button for their sound @static", async ({
  page,
  host,
  server,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await asIfUntouched(page);
  await open(page, "/doom?sound=1");
  const [file, element] = [test.info().outputPath("fire.html"), await copied(page, "Copy the element")];
  expect(element).toContain(script(server));
  writeFileSync(
    file,
    (await download(page, page.getByRole("link", { name: "Download as a web page" }))).bytes,
  );
  for (const go of [
    () => page.goto("/embed/forest?sound=1&fires=20"),
    () => page.goto(`file://${file}`),
    () => host(element),
  ]) {
    await go();
    await ready(page);
    await button(page, "Play sound").click();
    await expectHeard(page);
    await button(page, "Mute").click();
    await expectHeard(page, false);
  }
  await button(page, "Play sound").click();
  await expectHeard(page);
  await page.locator("doom-fire").evaluate((fire) => fire.remove());
  await expectHeard(page, false);
});

async function countWakeLocks(page) {
  await page.addInitScript(() => {
    window.locks = 0;
    const request = async () => ++window.locks && { release: () => window.locks-- };
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
  });
  return (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
}

test("in full screen the controls and the cursor hide when idle, and the screen stays awake", async ({
  page,
}) => {
  const expectLocks = await countWakeLocks(page);
  await open(page, "/forest?view=cells");
  await expectLocks(0);
  await button(page, "Full screen").click();
  await expectLocks(1);
  for (const stir of [() => page.mouse.move(300, 300), () => page.keyboard.press("x")]) {
    await expect(page.locator(".tools")).toHaveCSS("opacity", "0");
    await expect(page.locator("[data-stage]")).toHaveCSS("cursor", "none");
    await stir();
    await expect(page.locator(".tools")).toHaveCSS("opacity", "1");
  }
  await button(page, "Pause").click();
  await expectLocks(0);
  await button(page, "Play").click();
  await expectLocks(1);
  await button(page, "Leave full screen").click();
  await expectLocks(0);
});

test("at #watch a tap on a hidden button only brings the buttons back", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  const expectLocks = await countWakeLocks(page);
  await open(page, "/doom?text=Hi#watch");
  await expectLocks(1);
  const { x, y } = await button(page, "Pause").boundingBox();
  await expect(page.locator(".make-your-own")).toHaveCSS("opacity", "0");
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(page.locator(".make-your-own")).toHaveCSS("opacity", "1");
  await expect(button(page, "Pause")).toBeVisible();
  await page.touchscreen.tap(x + 20, y + 20);
  await expect(button(page, "Play")).toBeVisible();
});

test("at #watch the offer of sound outstays the other buttons", async ({ page }) => {
  await asIfUntouched(page);
  await open(page, "/doom?sound=1#watch");
  await expect(page.locator(".make-your-own")).toHaveCSS("opacity", "0");
  await expect(page.locator(".sound")).toHaveCSS("opacity", "1");
  await expect(page.locator(".corner")).toHaveCSS("opacity", "1");
});

test("the tap that wakes a full screen is not an edit", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  await open(page, "/doom?fill=1");
  await button(page, "More").tap();
  await button(page, "Full screen").tap();
  await expect(page.locator(".tools")).toHaveCSS("opacity", "0");
  await page.touchscreen.tap(200, 400);
  await expect(page.locator(".tools")).toHaveCSS("opacity", "1");
  await expect(button(page, "Undo").first()).toHaveAttribute("aria-disabled", "true");
});
