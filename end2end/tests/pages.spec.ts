import { FIRES, PAGES } from "../support/pages";
import { button, open, pictureHash, ready, stage } from "../support/stage";
import { expect, test } from "../support/test";

test("every page is real HTML with a title and description of its own", async ({ request }) => {
  const heads = new Set();
  for (const path of PAGES) {
    const html = await (await request.get(path)).text();
    expect(html).toMatch(/<h1[ >]/);
    heads
      .add(html.match(/<title>(.+?)<\/title>/)[1])
      .add(html.match(/name="description" content="(.+?)"/)[1]);
    expect((await request.get(html.match(/rel="icon"[^>]*href="(.+?)"/)[1])).ok()).toBe(true);
  }
  expect(heads.size).toBe(2 * PAGES.length);
});

for (const path of FIRES) {
  test(`the navigation marks ${path} as current, and each of its presets opens cleanly`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, path);
    await expect(page.locator("[aria-current=page]")).toHaveText(path[1].toUpperCase() + path.slice(2));
    const presets = await page.locator(".presets a").evaluateAll((links) => links.map((link) => link.href));
    expect(presets.length).toBeGreaterThanOrEqual(5);
    for (const preset of presets) {
      await open(page, preset);
      await expect(page.locator("[data-notice]")).toHaveCount(0);
    }
  });
}

test("a missing page is a styled 404", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  expect((await page.goto("/nowhere")).status()).toBe(404);
  await expect(page.getByRole("heading")).toContainText("404");
  await ready(page);
});

test("the about pages' figures work @static", async ({ page }) => {
  await page.goto("/doom/about");
  await button(page, "Roll").click();
  await expect(page.locator(".story")).toHaveText(/r = [02].*as 20|r = [13].*as 19/);
  await page.goto("/forest/about");
  await button(page, "Step").first().click();
  await expect(button(page, "Ash")).toHaveCount(1);
  await expect(button(page, "Lit by an ember").first()).toBeVisible();
  await button(page, "Another forest").first().click();
  await expect(button(page, "Ash")).toHaveCount(0);

  await stage(page).scrollIntoViewIfNeeded();
  await expect(page.getByText("The fire has crossed the forest.")).toBeVisible();
  const [frame, cells] = [
    await stage(page).boundingBox(),
    await stage(page).locator("canvas").first().boundingBox(),
  ];
  expect([cells.width <= frame.width + 1, cells.height <= frame.height + 1]).toEqual([true, true]);
  await button(page, "Thin: 0.53").click();
  await expect(page.getByText(/The fire died at column \d+ of 128/)).toBeVisible();
  const first = await pictureHash(page);
  await button(page, "Another forest").last().click();
  await expect.poll(() => pictureHash(page)).not.toBe(first);
});

test("without JavaScript, a page says so", async ({ visitor }) => {
  const page = await (await visitor({ javaScriptEnabled: false })).newPage();
  await page.goto("/doom");
  await expect(page.locator("[data-notice]")).toBeVisible();
  await expect(stage(page)).toBeHidden();
});

test("without SIMD, a page says so", async ({ page }) => {
  await page.addInitScript(() => Object.assign(WebAssembly, { validate: () => false }));
  await page.goto("/forest");
  await expect(page.locator("[data-notice]")).toContainText("SIMD");
  await expect(stage(page)).toBeHidden();
});

// A loose limit, to catch a download that has grown by accident.
for (const path of ["/", ...FIRES]) {
  test(`everything that ${path} downloads is under 400 KB`, async ({ page }) => {
    const sizes = [];
    page.on("requestfinished", (request) => sizes.push(request.sizes()));
    await open(page, path);
    await page.waitForLoadState("networkidle");
    const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size.responseBodySize, 0);
    console.log(`${path} downloads ${bytes} bytes`);
    expect(sizes.length).toBeGreaterThanOrEqual(4);
    expect(bytes).toBeLessThan(400_000);
  });
}

// A word that only each model's settings have.
const WORDS = { doom: "campfire", forest: "ignition", wildfire: "live-moisture" };

for (const own of FIRES.map((path) => path.slice(1))) {
  test(`the pages of /${own} download no other model, and no probe`, async ({ page }) => {
    const bodies = [];
    page.on("response", (response) => response.url().endsWith(".wasm") && bodies.push(response.body()));
    for (const path of [`/${own}`, `/embed/${own}`]) {
      await open(page, path);
      const code = await bodies.pop();
      expect([...Object.values(WORDS), "probe_"].filter((any) => code.includes(any))).toEqual([WORDS[own]]);
    }
  });
}
