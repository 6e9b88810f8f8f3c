// <doom-fire> on other people's pages.
import { readFileSync } from "node:fs";
import { holdFrames, pendingFrames, runFrames } from "../support/frames";
import { script, test } from "../support/host";
import { colourAt, open, picture, pictureHash, ready, stage } from "../support/stage";
import { expect } from "../support/test";

test("<doom-fire> works from another origin, several to a page, live, in under 80 KB", async ({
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
  expect([sizes.length, bytes < 80_000]).toEqual([3, true]);
  const blue = await pictureHash(page);
  await page.locator(".a").evaluate((fire) => fire.setAttribute("palette", "000-0f0"));
  expect(colourAt(await picture(page), 0, 39)).toBe("00ff00ff");
  await open(page, `/doom?${new URLSearchParams(settings)}`);
  expect(await pictureHash(page)).toBe(blue);
});

test("<doom-fire> sleeps off screen, respects reduced motion, and frees everything when removed @static", async ({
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

test("in React 19 every attribute is a property", async ({ page, host, server }) => {
  await host(`${script(server)}<div id="root"></div>`);
  const files = {
    react: "react/cjs/react",
    scheduler: "scheduler/cjs/scheduler",
    "react-dom": "react-dom/cjs/react-dom",
    client: "react-dom/cjs/react-dom-client",
  };
  const sources = Object.entries(files).map(([name, file]) => [
    name,
    readFileSync(`node_modules/${file}.development.js`, "utf8"),
  ]);
  const render = await page.evaluateHandle((all) => {
    const modules = {};
    for (const [name, source] of all) {
      modules[name] = {};
      Function(
        "exports",
        "require",
        "process",
        source,
      )(modules[name], (other) => modules[other], { env: {} });
    }
    const [{ createElement, StrictMode }, root] = [modules.react, modules.client.createRoot(window.root)];
    return (props) =>
      root.render(createElement(StrictMode, null, props && createElement("doom-fire", props)));
  }, sources);
  await render.evaluate((show) => show({ palette: "000-f00", paused: true, width: 20, height: 10 }));
  await expect(stage(page)).toHaveAttribute("data-paused");
  await render.evaluate((show) => show({ palette: "000-00f", paused: false, width: 20, height: 10 }));
  await expect.poll(async () => colourAt(await picture(page), 0, 9)).toBe("0000ffff");
  await render.evaluate((show) => show({ palette: "000-00f", lit: false, width: 20, height: 10 }));
  await expect.poll(async () => colourAt(await picture(page), 0, 9)).toBe("000000ff");
  await render.evaluate((show) => show(null));
  await expect(page.locator("canvas")).toHaveCount(0);
});

test("it has the manual's settings, and a property may be set before it is defined", async ({
  page,
  host,
  server,
}) => {
  const early = "<script>document.querySelector('doom-fire').palette = '000-0f0'</script>";
  await host(`<doom-fire paused="paused" width="20" height="10"></doom-fire>${early}${script(server)}`);
  await ready(page);
  await expect(stage(page)).toHaveAttribute("data-paused");
  expect(colourAt(await picture(page), 0, 9)).toBe("00ff00ff");
  const table = readFileSync("../docs/reference/settings.md", "utf8").split("## `/doom`\n")[1].split("##")[0];
  const names = [...table.matchAll(/^\| `(.+?)`/gm)].map(([, name]) => name);
  const forPage = ["enlarge", "frames", "columns", "gutter", "fill"];
  expect(await page.evaluate(() => customElements.get("doom-fire").observedAttributes)).toEqual([
    ...names.filter((name) => !forPage.includes(name)),
    "burn",
    "interactive",
  ]);
});

test("it has a size in any layout, and lets clicks through", async ({ page, host, server }) => {
  await page.setViewportSize({ width: 640, height: 600 });
  for (const [around, own, width, height] of [
    ["display:flex", "", 640, 336],
    ["display:flex;flex-direction:column;align-items:center", "", 640, 336],
    ["display:grid;place-items:center;width:320px", "", 320, 168],
    ["display:grid;place-content:center", "", 640, 336],
    ["", "height:200px", 640, 200],
    ["", "width:160px", 160, 84],
    ["", "aspect-ratio:4", 640, 160],
    ["", "position:fixed;inset:0", 640, 600],
  ]) {
    await host(
      `${script(server)}<div style="${around}"><doom-fire style="${own}"></doom-fire></div><button>Go</button>`,
    );
    await ready(page);
    expect(await stage(page).boundingBox(), around + own).toMatchObject({ width, height });
  }
  await page.getByRole("button").click({ timeout: 2000 });
});

test("it burns on after moving to another document", async ({ page, host, server }) => {
  await host(`${script(server)}<doom-fire></doom-fire><iframe width="336" height="300"></iframe>`);
  await ready(page);
  await page.evaluate(() => frames[0].document.body.append(document.querySelector("doom-fire")));
  const moved = page.frameLocator("iframe").locator("[data-ready]");
  expect(await moved.boundingBox()).toMatchObject({ width: 320, height: 168 });
  await expect(moved).not.toHaveAttribute("data-step", await moved.getAttribute("data-step"));
});

test("it shows its fallback when it cannot run, and a later one tries again", async ({
  page,
  host,
  server,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED|wasm|WebAssembly/);
  const html = `${script(server)}<doom-fire>No fire</doom-fire>`;
  await host(html, { "content-security-policy": `script-src ${server.url}/` });
  await expect(page.getByText("No fire").locator("slot")).toBeVisible();
  await page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
  await host(html);
  await expect(page.getByText("No fire").locator("slot")).toBeVisible();
  await page.evaluate(() => document.body.prepend(document.createElement("doom-fire")));
  await ready(page);
});
