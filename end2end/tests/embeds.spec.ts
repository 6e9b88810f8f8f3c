import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readPng } from "../support/files";
import { test } from "../support/host";
import {
  colourAt,
  count,
  download,
  hash,
  open,
  picture,
  pictureHash,
  pictureOf,
  share,
  stage,
} from "../support/stage";
import { expect } from "../support/test";

test("without a size the grid follows the frame; with one it is cropped from the bottom", async ({
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  const box = () => stage(page).locator("canvas").first().boundingBox();
  await open(page, "/embed/doom?paused=1");
  expect([await picture(page), await box()]).toMatchObject([
    { width: 320, height: 180 },
    { x: 0, y: 0, width: 1920, height: 1080 },
  ]);
  await open(page, "/embed/forest/?width=100&height=100");
  expect(await box()).toMatchObject({ x: 0, y: -840, width: 1920, height: 1920 });
});

test("an embed is the same run as its page, and sends notices to the console @static", async ({ page }) => {
  const query = "seed=4&width=90&height=50&start=30&paused=1&growth=lots";
  await open(page, `/forest?${query}`);
  const expected = await pictureHash(page);
  const [warning] = await Promise.all([page.waitForEvent("console"), open(page, `/embed/forest?${query}`)]);
  expect([warning.text(), await pictureHash(page)]).toEqual([
    expect.stringContaining("growth cannot be"),
    expected,
  ]);
});

for (const system of ["light", "dark"]) {
  test(`a transparent fire shows what is behind it, on a ${system} system`, async ({ page, host }) => {
    await page.emulateMedia({ colorScheme: system });
    await page.setViewportSize({ width: 1920, height: 1080 });
    await open(page, "/doom?transparent=1");
    await share(page);
    await expect(page.locator(".snippet code").first()).toContainText("<iframe");
    const [iframe, overlay] = await page.locator(".snippet code").allInnerTexts();
    for (const scheme of ["light", "dark"]) {
      await host(`<style>html { color-scheme: ${scheme}; background: #0a6 }</style>${iframe}`);
      await expect(page.frameLocator("iframe").locator("[data-ready]")).toBeVisible();
      const shot = readPng(await page.screenshot());
      expect([colourAt(shot, 300, 5), colourAt(shot, 300, 335)]).toEqual(["00aa66ff", "ffffffff"]);
    }
    await open(page, overlay);
    const shot = readPng(await page.screenshot({ omitBackground: true }));
    expect([colourAt(shot, 900, 5).slice(6), colourAt(shot, 900, 1079)]).toEqual(["00", "ffffffff"]);
  });
}

test("only embeds may be framed", async ({ page, host, server, expectedErrors }) => {
  expectedErrors.push(/frame-ancestors/);
  await host(`<iframe src="${server.url}/doom"></iframe>`);
  await expect(page.frameLocator("iframe").locator("[data-stage]")).toHaveCount(0);
});

for (const link of ["/doom?text=%22%3E%3C/script%3E&palette=blue", "/forest?wind=up"]) {
  test(`the page downloaded from ${link.split("?")[0]} burns from disk, offline @static`, async ({
    page,
    visitor,
  }) => {
    await open(page, `${link}&seed=3&width=120&height=60&start=80&speed=1&paused=1`);
    await share(page);
    await expect(page.frameLocator("iframe").locator("[data-ready]")).toBeVisible();
    const { name, bytes } = await download(page, page.getByRole("link", { name: "Download as a web page" }));
    writeFileSync(test.info().outputPath(name), bytes);
    const offline = await (await visitor({ offline: true, reducedMotion: "reduce" })).newPage();
    await open(offline, String(pathToFileURL(test.info().outputPath(name))));
    expect(hash((await pictureOf(offline.locator("canvas").first())).data)).toBe(await pictureHash(page));
    await expect(stage(offline)).toHaveCSS("background-color", "rgb(7, 7, 7)");
    await offline.emulateMedia({ reducedMotion: "no-preference" });
    await offline.reload();
    await expect.poll(() => count(offline)).toBeGreaterThan(80);
  });
}
