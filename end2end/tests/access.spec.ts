import AxeBuilder from "@axe-core/playwright";
import { readPng } from "../support/files";
import { FIRES, PAGES, SMALL_RUNS } from "../support/pages";
import { button, colourAt, open, ready, share, stage, unfold } from "../support/stage";
import { expect, phone, test } from "../support/test";

async function visit(page, path, query = "") {
  await page.goto(path.replace("/room/CODE", "/forest") + query);
  if (path === "/room/CODE") {
    await button(page, "Open a room").click();
    await expect(page.getByText("1 here")).toBeVisible();
  }
  if (path.startsWith("/lab")) await expect(page.locator(".readout")).toHaveText(/^(\d+) of \1 /);
  else if (path === "/wildfire/marks") await expect(page.locator("html")).toHaveAttribute("data-awake");
  else if (path !== "/room") {
    // A stage below the fold may sleep before its first picture.
    await stage(page).scrollIntoViewIfNeeded();
    await ready(page);
    await page.evaluate(() => scrollTo(0, 0));
  }
}

for (const [name, options] of [
  ["a laptop", {}],
  ["a phone", phone],
]) {
  test.describe(`on ${name}`, () => {
    test.use({ ...options, reducedMotion: "reduce" });

    for (const path of [...PAGES, "/room/CODE", "/embed/doom", "/nowhere"]) {
      test(`${path} meets WCAG 2.2 AA`, async ({ page, expectedErrors }) => {
        if (path === "/nowhere") expectedErrors.push(/404/);
        await visit(page, path, SMALL_RUNS[path]);
        await unfold(page);
        const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
        // axe would fetch the style sheets itself, which the site's policy forbids.
        const faults = async () => {
          const { violations } = await new AxeBuilder({ page })
            // The newer mode opens a tab for every check, and is needed only to look into frames.
            .setLegacyMode(page.frames().length === 1)
            .options({ preload: false, resultTypes: ["violations"] })
            .withTags(tags)
            .analyze();
          return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
        };
        expect(await faults()).toEqual([]);
        if (FIRES.includes(path)) {
          await share(page);
          expect(await faults()).toEqual([]);
        }
        await expect(page.locator("canvas:not([role=img][aria-label] canvas)")).toHaveCount(0);
      });
    }
  });
}

for (const path of [...PAGES, "/room/CODE"]) {
  test(`${path} keeps its place as it wakes, and never scrolls sideways`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await visit(page, path);
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().reduce((sum, shift) => sum + shift.value, 0);
    });
    expect(shifts).toBeLessThan(0.01);
    await unfold(page);
    for (const [width, height] of [
      [360, 740],
      [740, 360],
      [768, 1024],
      [1000, 700],
      [1440, 900],
      [2560, 1440],
    ]) {
      await page.setViewportSize({ width, height });
      expect(
        await page.evaluate(() => document.documentElement.scrollWidth),
        `at ${width}`,
      ).toBeLessThanOrEqual(width);
    }
  });
}

test("Tab reaches the picture and its buttons in order", async ({ page }) => {
  await open(page, "/doom");
  await page.getByRole("link", { name: "How it works" }).focus();
  await page.keyboard.press("Tab");
  await expect(page.locator("[data-stage]")).toBeFocused();
  for (const name of ["Sound", "Step back", "Timeline", "Undo", "Redo", "Pause"]) {
    await page.keyboard.press("Tab");
    await expect(page.locator(":focus")).toHaveAccessibleName(name);
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} forced colours, sliders, switches and icons can be seen`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme, reducedMotion: "reduce" });
    await open(page, "/forest?seed=1");
    await unfold(page);
    const parts = ".brand, [type=range], .choice-wind label i, .switch input, .timeline .bare";
    for (const part of await page.locator(parts).locator("visible=true").all()) {
      const shot = readPng(await part.screenshot());
      // A border alone does not count.
      const inside = Array.from({ length: (shot.width - 6) * (shot.height - 6) }, (_, at) =>
        colourAt(shot, 3 + (at % (shot.width - 6)), 3 + Math.floor(at / (shot.width - 6))),
      );
      expect(new Set(inside).size, await part.evaluate((it) => it.outerHTML)).toBeGreaterThan(1);
    }
  });
}

for (const [path, part] of [
  ["/lab/burn-chance?seed=1&trials=20", ".cell-sheet"],
  ["/lab/forest?seed=1&trials=2&points=2", ".plot > [role=img]"],
]) {
  test(`in light forced colours, the focus shows on the dark picture of ${path}`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme: "light" });
    await visit(page, path);
    const edge = async () => readPng(await page.locator(part).screenshot());
    // The ring lies within the picture, where the white page cannot hide it.
    const brightness = ({ data, width }) => data[4 * (5 * width + Math.floor(width / 8)) + 1];
    const before = brightness(await edge());
    await page.keyboard.press("Tab");
    await page.locator(part).focus();
    expect(brightness(await edge()) - before).toBeGreaterThan(80);
  });
}
