import { holdFrames, pendingFrames, runFrames, setHidden } from "../support/frames";
import { button, count, open, set, stage } from "../support/stage";
import { expect, test } from "../support/test";

async function openHeld(page, link) {
  await holdFrames(page);
  await page.goto(link);
  await expect.poll(() => pendingFrames(page)).toBe(1);
  await runFrames(page, 2, 0);
}

for (const hertz of [30, 60, 165]) {
  test(`27 steps a second at ${hertz} Hz`, async ({ page }) => {
    await openHeld(page, "/doom?start=0");
    await runFrames(page, 10 * hertz + 1, 1000 / hertz);
    expect(await count(page)).toBe(270);
    await expect(page.locator(".readout")).toContainText(new RegExp(`2[678] steps/s · ${hertz} fps`));
  });
}

test("the speed control sets the rate", async ({ page }) => {
  await openHeld(page, "/forest?seed=1");
  await set(page, "speed", "100");
  await runFrames(page, 100, 20);
  expect(await count(page)).toBe(200);
});

test("no frames while hidden, and no catching up", async ({ page }) => {
  await openHeld(page, "/doom?start=0");
  await setHidden(page, true);
  expect(await pendingFrames(page)).toBe(0);
  await runFrames(page, 1, 60_000);
  await setHidden(page, false);
  expect(await pendingFrames(page)).toBe(1);
  await runFrames(page, 1);
  expect(await count(page)).toBe(0);
});

test("no frames while paused or burnt out", async ({ page }) => {
  for (const link of ["/doom?paused=1", "/doom?lit=0&speed=1000", "/forest?growth=0&ignition=0&speed=1000"]) {
    await openHeld(page, link);
    await runFrames(page, 200);
    expect(await pendingFrames(page), link).toBe(0);
  }
});

test("no frames while scrolled away", async ({ page }) => {
  await page.setViewportSize({ width: 800, height: 300 });
  await holdFrames(page);
  await page.goto("/doom/about");
  await expect(stage(page).locator("canvas").first()).toBeAttached();
  const framesWanted = () => runFrames(page, 2).then(() => pendingFrames(page));
  await expect.poll(framesWanted).toBe(0);
  await stage(page).evaluate((element) => element.scrollIntoView());
  await expect.poll(framesWanted).toBe(1);
});

test("at full speed on the largest grid, the controls still answer", async ({ page }) => {
  await open(page, "/forest?width=4096&height=4096&speed=max");
  await expect(page.locator(".readout")).toContainText("steps/s");
  await button(page, "Pause").click();
  await expect(stage(page)).toHaveAttribute("data-paused");
});

test("reduced motion opens paused on a full picture, outside the link, unless the link says otherwise", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/doom");
  await expect(stage(page)).toHaveAttribute("data-paused");
  expect(await count(page)).toBeGreaterThan(100);
  await expect(page).toHaveURL(/seed=/);
  expect(page.url()).not.toContain("paused");
  await open(page, "/doom?paused=0");
  await expect(stage(page)).not.toHaveAttribute("data-paused");
});

test("off screen, a short warm-up ends however slow the machine, and a long one waits", async ({ page }) => {
  await holdFrames(page);
  // Each reading of the clock uses up a frame's time, which leaves one step a frame.
  await page.addInitScript(() => {
    let now = 0;
    performance.now = () => (now += 20);
  });
  await page.setViewportSize({ width: 800, height: 300 });
  for (const [query, wakes] of [
    ["width=120&height=60&start=80", true],
    ["width=2000&height=1000&start=80", false],
  ]) {
    await page.goto("/room");
    await page.addScriptTag({ url: "/embed.js", type: "module" });
    await page.evaluate((settings) => {
      const fire = document.body.appendChild(document.createElement("doom-fire"));
      for (const [name, value] of new URLSearchParams(settings)) fire.setAttribute(name, value);
    }, query);
    await expect(stage(page).locator("canvas")).toBeAttached();
    await page.evaluate(() => new Promise((done) => new IntersectionObserver(done).observe(document.body)));
    await expect.poll(() => runFrames(page, 20).then(() => pendingFrames(page))).toBe(0);
    expect((await stage(page).getAttribute("data-ready")) !== null, query).toBe(wakes);
  }
});
