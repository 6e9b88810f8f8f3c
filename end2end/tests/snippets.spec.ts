// Every snippet, address and downloaded page shows what was on screen.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readGif, readPng, written } from "../support/files";
import { test } from "../support/host";
import { button, colours, download, hash, open, pictureHash, pictureOf, set, share } from "../support/stage";
import { expect } from "../support/test";

test.use({ reducedMotion: "reduce" });

async function snippets(page) {
  await share(page);
  await expect(page.locator(".snippet code").first()).toContainText("<iframe");
  return page.locator(".snippet code").allInnerTexts();
}

/** Holds the fire in `scope` to these cells, all of which are within its stage. */
async function expectWhole(scope, cells, label) {
  const shown = scope.locator("[data-ready]");
  await expect
    .poll(async () => hash((await pictureOf(shown.locator("canvas").first())).data), label)
    .toBe(cells);
  const overhang = () =>
    shown.evaluate((element) => {
      const [frame, grid] = [element, element.querySelector("canvas")].map((it) =>
        it.getBoundingClientRect(),
      );
      return Math.max(
        frame.left - grid.left,
        frame.top - grid.top,
        grid.right - frame.right,
        grid.bottom - frame.bottom,
      );
    });
  await expect.poll(overhang, label).toBeLessThan(1);
}

for (const link of [
  "/forest?seed=7&start=25&density=0.6&paused=1",
  "/doom?seed=0&text=Welcome+to+my+stream,+everyone!&transparent=1&soft=1",
  "/doom?seed=2&width=256&height=256&text=BRB&transparent=1&soft=1",
  "/doom?seed=3&width=60&height=150&source=torch&transparent=1&soft=1",
]) {
  const tag = link.includes("BRB") ? ["@static"] : [];
  test(`whatever leaves ${link} shows all of its cells, in a frame of any size`, { tag }, async ({
    page,
    host,
  }) => {
    await open(page, link);
    const cells = await pictureHash(page);
    const [iframe, overlay, element] = await snippets(page);
    await expectWhole(page.frameLocator("iframe"), cells, "the preview");
    const { name, bytes } = await download(page, page.getByRole("link", { name: "Download as a web page" }));
    writeFileSync(test.info().outputPath(name), bytes);
    await host(iframe);
    await expectWhole(page.frameLocator("iframe"), cells, "the iframe");
    for (const [width, height] of [
      [1920, 1080],
      [500, 263],
      [390, 844],
    ]) {
      await page.setViewportSize({ width, height });
      await page.goto(overlay.replace("paused=0", "paused=1"));
      await expectWhole(page, cells, `the OBS address at ${width}`);
      await page.goto(pathToFileURL(test.info().outputPath(name)).href);
      await expectWhole(page, cells, `the file at ${width}`);
      if (!element) continue;
      await host(element);
      await expectWhole(page, cells, `the element at ${width}`);
    }
  });
}

test("snippets work under a strict policy and require-corp", async ({ page, host, server }) => {
  await open(page, "/doom?seed=1");
  const [cells, [iframe, , element]] = [await pictureHash(page), await snippets(page)];
  const { origin } = new URL(server.url);
  const allowed = `script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; frame-src ${origin}`;
  await host(iframe + element, {
    "content-security-policy": `default-src 'none'; img-src data:; ${allowed}`,
    "cross-origin-embedder-policy": "require-corp",
  });
  await expectWhole(page, cells, "the element");
  await expectWhole(page.frameLocator("iframe"), cells, "the iframe");
});

test("the OBS address is transparent after the switch has been on and off, and has a size", async ({
  page,
}) => {
  await open(page, "/doom?width=256&height=256");
  await set(page, "transparent", "1");
  await set(page, "transparent", "0");
  expect((await snippets(page))[1]).toContain("transparent=1");
  await expect(page.getByText("Browser source of 1080 × 1080")).toBeVisible();
});

test("Share fits a fire to a stream and clears its background, and keeps its words", async ({ page }) => {
  await open(page, "/doom?text=BRB&palette=blue&width=200&height=200");
  await share(page);
  for (const name of ["Fit a stream", "No background"]) await button(page, name).click();
  await expect(page.getByText("Browser source of 1920 × 1080")).toBeVisible();
  await expect(page.locator(".snippet code").nth(1)).toContainText(/text=BRB.*palette=blue/);
  const { data } = readPng((await download(page, button(page, "PNG still"))).bytes);
  const alphas = new Set(data.filter((_, at) => at % 4 === 3));
  expect([alphas.has(0), alphas.has(255), alphas.size > 2]).toEqual([true, true, true]);
});

test("a covered frame crops no more than it must, and a small change of size restarts nothing", async ({
  page,
}) => {
  await page.setViewportSize({ width: 500, height: 263 });
  await open(page, "/embed/doom?width=240&height=135&text=STARTING+SOON");
  expect((await page.locator("canvas").boundingBox()).width).toBeCloseTo(500, 0);
  await page.setViewportSize({ width: 390, height: 664 });
  await open(page, "/embed/doom");
  const cells = await pictureHash(page);
  await page.setViewportSize({ width: 390, height: 745 });
  await expect.poll(async () => (await page.locator("canvas").boundingBox()).height).toBeGreaterThan(744);
  expect(await pictureHash(page)).toBe(cells);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => pictureHash(page)).not.toBe(cells);
});

test("the title screen's GIF goes on until its title stands alone", () => {
  const link = "/doom?seed=1&text=KINDLING&text-mode=rise";
  const last = readGif(written(link, "title.gif")).at(-1);
  const settled = readGif(written(`${link}&frames=600`, "long.gif")).at(-1);
  expect([colours(settled).size > 2, hash(last.data)]).toEqual([true, hash(settled.data)]);
});
