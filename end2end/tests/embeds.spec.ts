import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { pathToFileURL } from "node:url";
import { readPng } from "../support/files";
import { holdFrames, pendingFrames, runFrames } from "../support/frames";
import {
  colourAt,
  count,
  download,
  hash,
  open,
  picture,
  pictureHash,
  pictureOf,
  ready,
  stage,
  unfold,
} from "../support/stage";
import { test as base, expect } from "../support/test";

const test = base.extend({
  // Shows some HTML from a second origin.
  host: async ({ page }, use) => {
    let html = "";
    const other = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
    await once(other.listen(0, "127.0.0.1"), "listening");
    await use((body) => {
      html = `<!DOCTYPE html><body style="margin:0">${body}`;
      return page.goto(`http://localhost:${other.address().port}`);
    });
    other.close().closeAllConnections();
  },
});

const script = (server) => `<script type="module" src="${server.url}/embed.js"></script>`;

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

test("an embed is the same run as its page, and sends notices to the console", async ({ page }) => {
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
    await unfold(page);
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

test("<doom-fire> works from another origin, several to a page, live, in under 50 KB", async ({
  page,
  host,
  server,
}) => {
  const sizes = [];
  page.on(
    "requestfinished",
    (request) => request.url().startsWith(server.url) && sizes.push(request.sizes()),
  );
  const settings = { seed: "9", width: "64", height: "40", paused: "1", text: "Hi", palette: "blue" };
  const attributes = Object.entries(settings)
    .map(([name, value]) => `${name}="${value}"`)
    .join(" ");
  await host(`${script(server)}<doom-fire ${attributes} class="a"></doom-fire><doom-fire></doom-fire>`);
  await expect(page.locator("[data-ready]")).toHaveCount(2);
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0);
  console.log(`<doom-fire> downloads ${bytes} bytes`);
  expect([sizes.length, bytes < 50_000]).toEqual([3, true]);
  const blue = await pictureHash(page);
  await page.locator(".a").evaluate((fire) => fire.setAttribute("palette", "000-0f0"));
  expect(colourAt(await picture(page), 0, 39)).toBe("00ff00ff");
  await open(page, `/doom?${new URLSearchParams(settings)}`);
  expect(await pictureHash(page)).toBe(blue);
});

test("<doom-fire> sleeps off screen, respects reduced motion, and frees everything when removed", async ({
  page,
  host,
  server,
}) => {
  await holdFrames(page);
  await host(`${script(server)}<doom-fire start="0"></doom-fire><div style="height:9000px"></div>`);
  const framesWanted = () => runFrames(page, 2).then(() => pendingFrames(page));
  await expect.poll(framesWanted).toBe(1);
  await page.evaluate(() => scrollTo(0, 5000));
  await expect.poll(framesWanted).toBe(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(framesWanted).toBe(1);
  const fire = await page.locator("doom-fire").elementHandle();
  const left = await fire.evaluate(
    (element) => [element.remove(), element.shadowRoot.querySelectorAll("canvas").length][1],
  );
  expect([left, await pendingFrames(page)]).toEqual([0, 0]);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await fire.evaluate((element) => document.body.prepend(element));
  await expect(stage(page)).toHaveAttribute("data-paused");
});

test("<doom-fire> works inside React", async ({ page, host, server }) => {
  await host(`${script(server)}<div id="root"></div>`);
  for (const name of ["react", "react-dom"]) {
    await page.addScriptTag({
      content: readFileSync(`node_modules/${name}/umd/${name}.development.js`, "utf8"),
    });
  }
  const render = await page.evaluateHandle(() => {
    const root = ReactDOM.createRoot(document.getElementById("root"));
    return (props) =>
      root.render(
        React.createElement(React.StrictMode, null, props && React.createElement("doom-fire", props)),
      );
  });
  await render.evaluate((show) => show({ palette: "000-f00", paused: true, width: 20, height: 10 }));
  await ready(page);
  await render.evaluate((show) => show({ palette: "000-00f", paused: false, width: 20, height: 10 }));
  await expect.poll(async () => colourAt(await picture(page), 0, 9)).toBe("0000ffff");
  await render.evaluate((show) => show(null));
  await expect(page.locator("canvas")).toHaveCount(0);
});

for (const link of ["/doom?text=%22%3E%3C/script%3E&palette=blue", "/forest?wind=up"]) {
  test(`the page downloaded from ${link.split("?")[0]} burns from disk, offline`, async ({
    page,
    visitor,
  }) => {
    await open(page, `${link}&seed=3&width=120&height=60&start=80&speed=1&paused=1`);
    await unfold(page);
    await expect(page.frameLocator("iframe").locator("[data-ready]")).toBeVisible();
    const { name, bytes } = await download(page, page.getByRole("link", { name: "Download as a web page" }));
    writeFileSync(test.info().outputPath(name), bytes);
    const offline = await (await visitor({ offline: true, reducedMotion: "reduce" })).newPage();
    await open(offline, String(pathToFileURL(test.info().outputPath(name))));
    expect(hash((await pictureOf(offline.locator("canvas").first())).data)).toBe(await pictureHash(page));
    await offline.emulateMedia({ reducedMotion: "no-preference" });
    await offline.reload();
    await expect.poll(() => count(offline)).toBeGreaterThan(80);
  });
}
