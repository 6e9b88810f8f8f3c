// Whole pages, with their painting, controls and charts.
import type { Page } from "@playwright/test";
import { FIRES } from "../support/pages";
import { button, open, stage } from "../support/stage";
import { test } from "../support/test";
import { plainDoom, plainForest } from "./baseline";
import { baseline, race } from "./race";
import { median, megabytes, report, rounded, wasmMemory } from "./report";

for (const [name, link] of [
  ["Doom 1920 × 1080", "/doom?seed=1&width=1920&height=1080&flame=14&speed=60"],
  ["Forest 4096 × 4096, clouds and chart", "/forest?seed=1&width=4096&height=4096&speed=30&start=300"],
  ["Wildfire 512 × 512, scenery", "/wildfire?seed=1&width=512&height=512&fires=6&start=300"],
  [
    "Wildfire 512 × 512, arrival",
    "/wildfire?seed=1&width=512&height=512&fires=6&start=300&view=arrival&speed=60",
  ],
]) {
  test(name, async ({ page }) => {
    await page.goto(link);
    await stage(page).and(page.locator("[data-ready]")).waitFor();
    const readings: number[][] = [];
    for (let second = 0; second < 11; second++) {
      await page.waitForTimeout(1000);
      readings.push((await page.locator(".readout").innerText()).match(/\d+/g)?.map(Number) ?? []);
    }
    const [steps, frames] = [1, 2].map((nth) => median(readings.slice(2).map((reading) => reading[nth])));
    report(
      name,
      `${frames} fps, ${steps} steps a second, ${megabytes(await wasmMemory(page))} of WASM memory`,
    );
  });
}

/** Steps a millisecond, from one picture to another about a second later. */
function pace(page: Page): Promise<number> {
  return stage(page).evaluate(async (element) => {
    const picture = async (): Promise<number[]> => {
      await new Promise(requestAnimationFrame);
      return [performance.now(), Number(element.dataset.step)];
    };
    await picture();
    const [began, first] = await picture();
    await new Promise((done) => setTimeout(done, 1000));
    const [ended, last] = await picture();
    return (last - first) / (ended - began);
  });
}

// The page and the baseline take turns, so that both meet the same load on the machine.
for (const [name, link, plain, warmUp, target] of [
  ["Doom 320 × 168", "/doom?seed=1", `(${plainDoom})(320, 168, 1)`, 228, 30],
  [
    "Forest 1024 × 1024",
    "/forest?seed=1&width=1024&height=1024&growth=0.01&ignition=0.00001&humidity=0&spread=1&embers=0&wind=none&start=1000",
    `(${plainForest})(1024, 1, 0)`,
    1000,
    80,
  ],
] as const) {
  test(`${name} at speed=max`, async ({ page }) => {
    await page.goto(`${link}&speed=max&paused=1`);
    await stage(page).and(page.locator("[data-ready]")).waitFor();
    const run = await baseline(page, plain, warmUp);
    const [paces, ratios]: number[][] = [[], []];
    for (let round = 0; round < 9; round++) {
      await button(page, "Play").click();
      paces.push(await pace(page));
      await button(page, "Pause").click();
      ratios.push(paces[round] * (await race([run], true, 1))[0]);
    }
    const steps = `${rounded(1000 * median(paces))} steps a second`;
    report(`${name} at speed=max`, `${rounded(median(ratios))} × (target ${target}): ${steps}`);
  });
}

/** When each of the page's animation frames began and how long it took, for five seconds. */
function timeFrames(page: Page): Promise<number[][]> {
  return page.evaluate(async () => {
    const [request, frames] = [requestAnimationFrame, [] as number[][]];
    window.requestAnimationFrame = (callback) =>
      request((now) => {
        const began = performance.now();
        callback(now);
        frames.push([now, performance.now() - began]);
      });
    await new Promise((done) => setTimeout(done, 5000));
    return frames;
  });
}

for (const [width, height, deviceScaleFactor] of [
  [1440, 900, 1],
  [390, 844, 3],
]) {
  test(`the opening scenery at ${width}`, async ({ visitor }) => {
    const page = await (await visitor({ viewport: { width, height }, deviceScaleFactor })).newPage();
    await open(page, "/forest");
    await page.waitForTimeout(2000);
    const frames = await timeFrames(page);
    const rate = (1000 * (frames.length - 1)) / (frames[frames.length - 1][0] - frames[0][0]);
    const paint = median(frames.map(([, time]) => time));
    report(
      `The opening scenery at ${width} × ${height}`,
      `${rounded(rate)} fps (target 60), ${rounded(paint)} ms a paint (target 8.3)`,
    );
  });
}

for (const [width, height, slowing, target] of [
  [1440, 900, 1, 60],
  [1366, 768, 4, 55],
]) {
  for (const [name, more] of [
    ["flames", ""],
    ["a hearth with wooden words", "&source=logs&text=Hello&material=wood"],
  ]) {
    test(`Doom scenery of ${name} at ${width}`, async ({ page, context }) => {
      await page.setViewportSize({ width, height });
      await open(page, "/doom");
      await page.waitForURL(/seed=/);
      await open(page, `${page.url()}&view=scenery${more}`.replace(more && "source=floor&", ""));
      await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: slowing });
      await page.waitForTimeout(3000);
      const frames = await timeFrames(page);
      const rate = (1000 * (frames.length - 1)) / (frames[frames.length - 1][0] - frames[0][0]);
      const across = await stage(page).locator("canvas").nth(1).getAttribute("width");
      report(
        `Doom scenery of ${name} at ${width} × ${height}, slowed ${slowing} ×`,
        `${rounded(rate)} fps (target ${target}), ${rounded(median(frames.map(([, time]) => time)))} ms a frame, ${across} pixels across`,
      );
    });
  }
}

for (const path of FIRES) {
  test(`${path} on a slow laptop`, async ({ page, context }) => {
    await page.setViewportSize({ width: 1366, height: 768 });
    await open(page, path);
    await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.waitForTimeout(4000);
    const frames = await timeFrames(page);
    const rate = (1000 * (frames.length - 1)) / (frames[frames.length - 1][0] - frames[0][0]);
    const across = await stage(page).locator("canvas").nth(1).getAttribute("width");
    report(
      `${path} at 1366 × 768, slowed 4 ×`,
      `${rounded(rate)} fps (target 55), ${rounded(median(frames.map(([, time]) => time)))} ms a frame, ${across} pixels across`,
    );
  });
}
