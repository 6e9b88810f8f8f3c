import { rows } from "../support/files";
import { kindling } from "../support/server";
import { button, copied, count, download, expectInLink, ready, set } from "../support/stage";
import { expect, test } from "../support/test";

const SWEEP = "/lab/percolation?seed=7&size=48&from=0.5&to=0.7&points=5&trials=60";
const STRIKES = "/lab/fire-sizes?seed=7&size=64&theta=50&warmup=500&strikes=20000";
const csv = async (page, name = "Download CSV") => String((await download(page, button(page, name))).bytes);

test("the defaults find the threshold, beside the published one", async ({ page }) => {
  await page.goto("/lab/percolation?seed=1");
  await expect(page.getByText("8200 of 8200 trials")).toBeVisible();
  const [value, margin] = (await page.locator("[data-threshold]").innerText()).split("±").map(Number);
  expect(Math.abs(value - 0.592746)).toBeLessThan(0.003);
  expect(margin).toBeLessThan(0.003);
  await expect(page.getByText("0.592746")).toBeVisible();
});

test("the page and the command line write the same bytes, on any number of threads @static", async ({
  page,
}) => {
  await page.goto(SWEEP);
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  const sweep = await csv(page);
  for (const threads of ["1", "5"])
    expect(kindling(["run", SWEEP], { RAYON_NUM_THREADS: threads }).stdout).toBe(sweep);
  expect(
    rows(sweep)
      .slice(0, 6)
      .map((row) => row.density),
  ).toEqual(["0.5", "0.55", "0.6", "0.65", "0.7", "0.5"]);
  await page.getByLabel("Semicolons").check();
  expect(await csv(page)).toBe(kindling(["run", SWEEP, "--semicolons"]).stdout);

  await page.goto(STRIKES);
  await expect(page.getByText("20000 of 20000 strikes")).toBeVisible();
  expect(await csv(page)).toBe(kindling(["run", STRIKES]).stdout);
  expect(await csv(page, "Binned CSV")).toBe(kindling(["run", STRIKES, "--binned"]).stdout);
});

test("a trial opens in a new tab as that very forest @static", async ({ page, context }) => {
  await page.goto(SWEEP);
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  const trial = rows(await csv(page))[7];
  const [forest] = await Promise.all([
    context.waitForEvent("page"),
    page.getByRole("link", { name: /^Trial 8:/ }).click(),
  ]);
  await forest.waitForURL(new RegExp(`seed=${trial.trial_seed}&`));
  await expect(forest.locator(".readout")).toHaveText(new RegExp(`^step ${trial.steps} · .* burned`));
  await forest.goto(`${forest.url()}&paused=1`);
  await ready(forest);
  const planted = (await count(forest, "trees")) + (await count(forest, "burning"));
  await set(forest, "start", String(trial.steps - 1));
  await expect.poll(() => count(forest)).toBe(trial.steps - 1);
  expect(await count(forest, "burning")).toBeGreaterThan(0);
  await button(forest, "Step").click();
  await expect.poll(() => count(forest, "burning")).toBe(0);
  expect(1 - (await count(forest, "trees")) / planted).toBeCloseTo(Number(trial.burned_share), 12);
});

test("Stop keeps whole rounds, and they survive a reload", async ({ page }) => {
  await page.goto("/lab/percolation?seed=2&size=1024&points=7&trials=10000");
  await expect(page.getByText(/^[1-9]\d* of 70000 trials/)).toBeVisible();
  await button(page, "Stop").click();
  const kept = await csv(page);
  expect(rows(kept).length % 7).toBe(0);
  await page.reload();
  await expect(page.getByText(`${rows(kept).length} of 70000 trials`)).toBeVisible();
  await expect(button(page, "Run")).toBeVisible();
  expect(await csv(page)).toBe(kept);
});

test("a warm-up that was stopped says that Run goes on with it", async ({ page }) => {
  await page.goto("/lab/fire-sizes?seed=7&size=64&theta=20000&warmup=100000");
  const readout = page.locator(".readout");
  await expect(readout).toHaveText(/^Warming up: strike [1-9]\d* of \d+$/);
  await button(page, "Stop").click();
  await expect(readout).toHaveText(/^Warming up: .* Run goes on from here\.$/);
});

test("the most strikes that the page takes survive a reload", async ({ page }) => {
  await page.goto("/lab/fire-sizes?seed=1&size=128&theta=100&strikes=1000000");
  await expect(page.getByText("1000000 of 1000000 strikes")).toBeVisible({ timeout: 45_000 });
  await page.route("**/*-worker.js", (route) => route.abort());
  await page.reload();
  await expect(page.getByText("1000000 of 1000000 strikes")).toBeVisible();
  await ready(page);
});

test("earlier curves stay to compare, and plots are read by pointer and saved as SVG", async ({ page }) => {
  await page.goto(SWEEP);
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  await set(page, "size", "16");
  await button(page, "Run").click();
  await expectInLink(page, "size", "16");
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  await page.reload();
  const plot = page.locator(".plot").first();
  await expect(plot).toContainText(/L = 16.*L = 48/);
  await plot.getByRole("img").first().hover();
  await expect(plot.getByRole("status")).toHaveText(/At 0.6: 0.\d+ \(95%: 0.\d+ to 0.\d+\)/);
  const { bytes } = await download(page, plot.getByRole("button"));
  const parse = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
  expect(await page.evaluate(parse, String(bytes))).toMatch(/^L = 16.*Tree densityShare of forests crossed$/);
});

test("a copied link has the fit window, and ends where Stop did", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/lab/fire-sizes?seed=7&size=512&theta=5000&warmup=0&strikes=1000000");
  await expect(page.getByText(/^[1-9]\d{2,} of 1000000 strikes/)).toBeVisible();
  await button(page, "Stop").click();
  await set(page, "fit-to", "300");
  const link = await copied(page, "Copy link");
  expect(link).toContain("fit-to=300");
  const burned = (table) => rows(table).map((row) => row.burned);
  expect(burned(kindling(["run", link]).stdout)).toEqual(burned(await csv(page)));
});

test("the class link has no seed @static", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(SWEEP);
  await button(page, "Copy class link").click();
  await expect
    .poll(() => page.evaluate(() => navigator.clipboard.readText()))
    .toMatch(/percolation\/?\?size=48&.*trials=60$/);
});

test("the slope follows its window, without running again", async ({ page }) => {
  await page.goto("/lab/fire-sizes?seed=1");
  await expect(page.getByText("100000 of 100000 strikes")).toBeVisible();
  const slope = page.locator("[data-slope]");
  await expect(slope).toHaveText(/^−1\.[01]\d\d ± 0\.0/);
  const first = await slope.innerText();
  await set(page, "fit-to", "50000");
  await expect(slope).not.toHaveText(first);
  await expectInLink(page, "fit-to", "50000");
  await expect(button(page, "Run")).toBeVisible();
});

test("a link beyond the page's limits is refused by name", async ({ page }) => {
  await page.goto("/lab/fire-sizes?strikes=5000000&size=16");
  await expect(page.locator("[data-notice]")).toHaveText(/strikes cannot be.* 1 to 1000000/);
});

test("the forest's history downloads as the command line writes it, and says when it was edited", async ({
  page,
}) => {
  const link = "/forest?seed=3&start=20&paused=1";
  await page.goto(link);
  await ready(page);
  await button(page, "Step").click();
  await set(page, "clouds", "0");
  expect(await csv(page, "Population CSV")).toBe(kindling(["run", link, "--steps", "1"]).stdout);
  await set(page, "spread", "0.5");
  await button(page, "Step").click();
  const history = rows(await csv(page, "Population CSV")).map(
    ({ step, spread, edited }) => `${step} ${spread} ${edited}`,
  );
  expect(history).toEqual(["20 1 0", "21 1 0", "22 0.5 1"]);
});

test("two runs of one seed download under two names", async ({ page }) => {
  const names = new Set();
  for (const size of [16, 24]) {
    await page.goto(`/lab/percolation?seed=1&trials=2&size=${size}`);
    await expect(page.locator(".readout")).toHaveText(/^82 of 82 /);
    names.add((await download(page, button(page, "Download CSV"))).name);
  }
  expect(names.size).toBe(2);
});
