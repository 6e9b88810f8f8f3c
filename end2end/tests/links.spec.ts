import {
  button,
  cellPoint,
  cellsAndScenery,
  control,
  count,
  expectInLink,
  holdBackCode,
  open,
  ready,
  set,
  share,
  stage,
} from "../support/stage";
import { expect, test } from "../support/test";

test("without its replay, a copied link gives the same run elsewhere, and says what it leaves out @static", async ({
  page,
  context,
  visitor,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/forest?paused=1&start=40");
  await set(page, "spread", "0.6");
  await button(page, "Step").click();
  await page.mouse.click(...(await cellPoint(page, 9, 9)));
  await share(page);
  await page.getByLabel("Include the replay").uncheck();
  await button(page, "Copy link").click();
  await expect(page.getByText("lacks what happened since")).toBeVisible();
  await button(page, "Close").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/seed=\d+&.*growth=0.01/);
  await button(page, "Reset").click();
  const other = await (await visitor()).newPage();
  await open(other, link);
  await expect.poll(() => cellsAndScenery(page)).toEqual(await cellsAndScenery(other));
});

test("a link without a seed gives each visitor a fresh one @static", async ({ visitor }) => {
  const seeds = new Set();
  for (const path of [
    "/doom",
    "/doom",
    "/lab/percolation",
    "/lab/percolation",
    "/flashlight",
    "/flashlight",
  ]) {
    const page = await (await visitor()).newPage();
    await page.goto(path);
    await expect(page).toHaveURL(/seed=[1-9]/);
    seeds.add(new URL(page.url()).searchParams.get("seed"));
    await page.close();
  }
  expect(seeds.size).toBe(6);
});

test("without a clipboard, the link is shown selected", async ({ page }) => {
  await page.addInitScript(() => delete Navigator.prototype.clipboard);
  await open(page, "/doom?seed=7");
  await share(page);
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => String(getSelection()))).toMatch(/\/doom\/?\?seed=7&/);
});

test("the address follows slowly enough for Safari, and Back leaves the page", async ({ page, server }) => {
  await page.goto("/");
  await open(page, "/forest?paused=1");
  const { changes, elapsed } = await page.getByRole("slider", { name: "Speed" }).evaluate(async (slider) => {
    const [replace, began] = [history.replaceState.bind(history), performance.now()];
    let changes = 0;
    history.replaceState = (...args) => replace(...args, changes++);
    for (let move = 0; move <= 200; move++) {
      slider.value = move % 20;
      slider.dispatchEvent(new Event("input", { bubbles: true }));
      await new Promise((done) => setTimeout(done));
    }
    return { changes, elapsed: performance.now() - began };
  });
  expect(changes).toBeLessThanOrEqual(1 + elapsed / 300);
  await expectInLink(page, "speed", "1");
  await page.goBack();
  expect(page.url()).toBe(`${server.url}/`);
});

test("after Back, the run goes on and the controls agree with it @static", async ({ page }) => {
  await open(page, "/doom?seed=1");
  await set(page, "wind", "3");
  await expectInLink(page, "wind", "3");
  await page.getByRole("link", { name: "Forest", exact: true }).click();
  await page.waitForURL(/forest/);
  await page.goBack();
  await ready(page);
  await expect(control(page, "wind")).toHaveValue("3");
  await expect(stage(page).locator("canvas[width='320']")).toHaveCount(1);
  const step = await count(page);
  await expect.poll(() => count(page)).toBeGreaterThan(step);
});

test("a bad link keeps its good settings and names the bad ones, as text @static", async ({
  page,
  expectedErrors,
}, { project }) => {
  // A file host has no /Forest, and its 404 page finds the way.
  if (project.name === "static") expectedErrors.push(/404/);
  await open(page, "/Forest/?GROWTH=50%25&amp;width=9999&<b>x</b>=1&utm_source=a&height=10.000");
  await expect(page.locator("[data-notice]")).toHaveText([
    "width cannot be “9999”. It takes a whole number from 8 to 4096.",
    /no setting called “<b>x<\/b>”/,
    /height “10.000” is ambiguous/,
  ]);
  await expect(control(page, "growth")).toHaveValue("0.5");
});

test("a bad typed value is refused beside its box, and the run keeps the old one", async ({ page }) => {
  await open(page, "/forest?growth=0.02&paused=1");
  await set(page, "growth", "lots");
  await expect(page.locator("[data-notice]")).toHaveText(/growth cannot be “lots”/);
  await expectInLink(page, "growth", "0.02");
});

test("a raw # in a palette is recovered @static", async ({ page }) => {
  await page.goto("/doom?palette=#000-#F00&wind=2", { waitUntil: "commit" });
  await expectInLink(page, "palette", "000000-ff0000");
  await expect(control(page, "wind")).toHaveValue("2");
});

test("a link keeps its settings through a blog, a chat and the end of a sentence", async ({ page }) => {
  for (const [link, name, value] of [
    ["/forest?seed=7&#038;density=0.6&#038;paused=1", "density", "0.6"],
    ["/doom?text=Team+#1&flame=0.5#watch", "flame", "0.5"],
    ["/doom?seed=1&text=No#1", "text", "No#1"],
    ["/forest.?msclkid=1&_gl=2&density=0.6).", "density", "0.6"],
    ["/forest%E2%80%8B?seed=7#_=_", "seed", "7"],
  ]) {
    await page.goto(link, { waitUntil: "commit" });
    await expect(page).toHaveURL(/speed=/);
    await expectInLink(page, name, value);
    await expect(page.locator("[data-notice]:visible")).toHaveCount(0);
  }
  await open(page, "/embed/doom.?width=20&#038;height=10&#038;paused=1");
  await expect(stage(page)).toHaveAttribute("data-paused");
  await page.goto("/room/ABCDEF234.");
  await expect(page).toHaveURL(/ABCDEF234$/);
});

test("a change made before the page wakes is kept @static", async ({ page }) => {
  const release = await holdBackCode(page);
  await page.goto("/doom", { waitUntil: "domcontentloaded" });
  await set(page, "palette", "blue");
  release();
  await expectInLink(page, "palette", "blue");
});
