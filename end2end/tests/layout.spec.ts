// Where the picture and its controls are, on screens of every size.
import { FIRES } from "../support/pages";
import { button, open, ready, settled, stage, unfold } from "../support/stage";
import { expect, test } from "../support/test";

const STORM = "/doom?seed=1&width=480&height=270&wind=4&flame=2&palette=sunset";

test.use({ reducedMotion: "reduce" });

/** The widest gap between the picture and its frame, and the most that the frame crops off a side. */
async function fit(page) {
  await settled(page);
  return stage(page).evaluate((element) => {
    const [frame, cells] = [element, element.querySelector("canvas")].map((it) => it.getBoundingClientRect());
    const gaps = [
      cells.left - frame.left,
      cells.top - frame.top,
      frame.right - cells.right,
      frame.bottom - cells.bottom,
    ];
    return { bar: Math.max(...gaps), crop: -Math.min(...gaps) };
  });
}

const covered = (page, scope) =>
  page.locator(`${scope} :is(button, input, summary):visible`).evaluateAll((controls) =>
    controls
      .filter((control) => {
        control.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = control.getBoundingClientRect();
        const topmost = document.elementFromPoint(x + width / 2, y + height / 2);
        return !(control.closest("label") ?? control).contains(topmost);
      })
      .map((control) => control.outerHTML),
  );

async function expectFilled(page, label) {
  const { bar, crop } = await fit(page);
  expect(bar, label).toBeLessThan(1);
  expect(crop, label).toBeLessThan(8);
}

for (const [width, height, deviceScaleFactor] of [
  [1366, 768, 1],
  [1440, 900, 1.25],
  [390, 844, 2],
  [412, 915, 2.625],
]) {
  test(`fit fills the frame at ${width} × ${height} and ratio ${deviceScaleFactor}`, async ({ visitor }) => {
    const context = await visitor({
      viewport: { width, height },
      deviceScaleFactor,
      reducedMotion: "reduce",
    });
    const page = await context.newPage();
    for (const link of [...FIRES, "/forest?width=90&height=150", "/doom/about", STORM]) {
      await open(page, link);
      await expectFilled(page, link);
    }
    expect((await stage(page).boundingBox()).width).toBeGreaterThan(0.7 * width);
  });
}

test("cells that are no whole number of pixels are all enlarged alike, under blending", async ({ page }) => {
  await open(page, "/doom?seed=1&width=290&height=150&transparent=1");
  await button(page, "Step").click();
  await settled(page);
  const shown = stage(page).locator("canvas").last();
  await expect(shown).toHaveCSS("image-rendering", "auto");
  const [times, isFaithful] = await shown.evaluate((enlarged) => {
    const cells = enlarged.parentElement.querySelector("canvas");
    const read = (canvas) => {
      const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
      copy.drawImage(canvas, 0, 0);
      return new Uint32Array(copy.getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    };
    const [small, side] = [read(cells), enlarged.width / cells.width];
    const cellOf = (at) =>
      Math.floor(at / enlarged.width / side) * cells.width + Math.floor((at % enlarged.width) / side);
    return [side, read(enlarged).every((pixel, at) => pixel === small[cellOf(at)])];
  });
  expect([times, isFaithful]).toEqual([4, true]);
});

for (const path of FIRES) {
  test(`${path} on a phone is more than half picture, with tools and palettes in view`, async ({ page }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, path);
    const frame = await stage(page).boundingBox();
    expect(frame.width * frame.height).toBeGreaterThan((390 * 844) / 2);
    for (const part of await page.locator(".tools .button:visible span, .choice-palette label").all()) {
      await expect(part).toBeInViewport({ ratio: 1 });
      expect((await part.boundingBox()).width, "a label that is shown").toBeGreaterThan(15);
    }
  });

  test(`the address of ${path} never names a fire other than the one that opened`, async ({ page }) => {
    const addresses = new Set();
    page.on("framenavigated", (frame) => frame.url().includes("?") && addresses.add(frame.url()));
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, path);
    await button(page, "Play").click();
    await button(page, "Pause").click();
    await expect(page).toHaveURL(/paused=1/);
    const fires = [...addresses].map((address) => address.replace("&paused=1", ""));
    expect([...new Set(fires)]).toHaveLength(1);
  });

  test(`${path} looks the same after a reload, and keeps its shape when the phone turns`, async ({
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: 844 });
    await open(page, path);
    const opened = await stage(page).boundingBox();
    await page.setViewportSize({ width: 844, height: 390 });
    await expectFilled(page, "turned");
    await page.setViewportSize({ width: 390, height: 844 });
    await expect(page).toHaveURL(/seed=/);
    await page.reload();
    await ready(page);
    const reloaded = await stage(page).boundingBox();
    for (const side of ["x", "y", "width", "height"]) expect(reloaded[side]).toBeCloseTo(opened[side], -1);
  });
}

for (const [width, height] of [
  [320, 568],
  [390, 844],
  [568, 280],
  [844, 390],
  [940, 600],
  [1366, 650],
]) {
  test(`at ${width} × ${height}, picture and tools are in view, and every control can be reached`, async ({
    page,
  }) => {
    await page.setViewportSize({ width, height });
    for (const link of [...FIRES, "/forest?width=60&height=120"]) {
      await open(page, link);
      for (const part of [stage(page), page.locator(".tools")])
        await expect(part).toBeInViewport({ ratio: 0.99 });
      await unfold(page);
      expect(await covered(page, "main"), link).toEqual([]);
      await button(page, "Share").click();
      expect(await covered(page, ".sheet"), link).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), link).toBe(width);
    }
  });
}

test("the three fires have their tools, folds and ways of sharing in the same places", async ({ page }) => {
  for (const path of FIRES) {
    await open(page, path);
    const tools = (await page.locator(".tools .button:visible").allInnerTexts()).join();
    expect(tools, path).toMatch(/^Play,Step,Reset,.*,Full screen,.*,Share$/);
    expect((await page.locator(".panel summary:visible").allInnerTexts()).slice(-2), path).toEqual([
      "Grid and seed",
      "Look",
    ]);
    await button(page, "Share").click();
    const sheet = (await page.locator(".sheet :is(summary, .links .button):visible").allInnerTexts()).slice(
      0,
      4,
    );
    expect(sheet, path).toEqual([
      "Copy link",
      "Copy replay",
      "Download a picture or video",
      "Embed in a page or stream",
    ]);
  }
});

test("the header has room for all its links, each a finger wide", async ({ page }) => {
  await page.goto("/room");
  const links = page.getByRole("navigation", { name: "Site" }).getByRole("link");
  for (const width of [320, 360, 375, 390, 440, 568, 641, 740]) {
    await page.setViewportSize({ width, height: 600 });
    const last = await links.last().boundingBox();
    expect(last.x + last.width, `at ${width}`).toBeLessThanOrEqual(width - 4);
    for (const link of await page.locator(".masthead a").all()) {
      const box = await link.boundingBox();
      expect(Math.min(box.width, box.height), `at ${width}`).toBeGreaterThanOrEqual(44);
    }
  }
});

test("a room's frame takes the shape of its forest, for a guest too", async ({ page, visitor }) => {
  await open(page, "/forest?seed=1&width=60&height=90");
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/[2-9A-Z]{9}$/);
  const guest = await (await visitor({ viewport: { width: 320, height: 568 } })).newPage();
  await open(guest, page.url());
  await expectFilled(guest, "guest");
  await expect(guest.locator(".tools")).toBeInViewport({ ratio: 0.99 });
});

test("on a low screen, the fire stays in sight while words are typed", async ({ page }) => {
  for (const [width, height] of [
    [667, 375],
    [720, 450],
    [844, 390],
    [320, 568],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    await open(page, "/doom");
    await button(page, "Words").click();
    await page.keyboard.type("Hello");
    await settled(page);
    for (const part of [stage(page), page.getByLabel("Your words")])
      await expect(part, `at ${width}`).toBeInViewport({ ratio: 0.95 });
    await expect(page.getByLabel("Your words")).toHaveValue("Hello");
  }
});
