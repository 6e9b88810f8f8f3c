// What a stage shows before its code arrives, and what a page without a query opens on.
import type { Locator, Page } from "@playwright/test";
import { pixelsOf } from "../support/images";
import { FIRES, SCENIC_FIRES } from "../support/pages";
import { holdBackCode, open, type Picture, picture, ready, stage } from "../support/stage";
import { expect, phone, test } from "../support/test";

const poster = (page: Page): Locator => stage(page).locator("img");

/** Opens a page with its WebAssembly held back, and gives the function that lets it through. */
async function openAsleep(page: Page, link: string): Promise<() => Promise<void>> {
  const release = await holdBackCode(page);
  await page.goto(link);
  await expect(poster(page)).toBeVisible();
  await poster(page).evaluate((image: HTMLImageElement) => image.decode());
  return async () => {
    release();
    await ready(page);
    await expect(poster(page)).toBeHidden();
  };
}

/** The mean difference of a channel, from 0 to 255. */
const difference = (first: Picture, second: Picture): number =>
  first.data.reduce((sum, value, at) => sum + Math.abs(value - second.data[at]), 0) / first.data.length;

/** The left, top, right and bottom of what an image or a canvas shows. */
function edgesOf(source: Locator): Promise<number[]> {
  return source.evaluate((element) => {
    const box = element.getBoundingClientRect();
    const { objectFit, objectPosition } = getComputedStyle(element);
    if (!(element instanceof HTMLImageElement) || objectFit !== "contain") {
      return [box.left, box.top, box.right, box.bottom];
    }
    const scale = Math.min(box.width / element.naturalWidth, box.height / element.naturalHeight);
    const width = element.naturalWidth * scale;
    const height = element.naturalHeight * scale;
    const [across, down] = objectPosition.split(" ").map((share) => Number.parseFloat(share) / 100);
    const left = box.left + (box.width - width) * across;
    const top = box.top + (box.height - height) * down;
    return [left, top, left + width, top + height];
  });
}

async function linkOf(page: Page): Promise<URLSearchParams> {
  await page.waitForURL(/seed=.*width=/);
  return new URL(page.url()).searchParams;
}

for (const link of [
  "/doom?seed=1",
  "/doom?seed=2&width=101&height=67&text=Hi&transparent=1&soft=1",
  "/forest?seed=3&start=60&view=cells",
  "/wildfire?seed=3&start=60&view=arrival",
]) {
  test(`the poster of ${link} is its first canvas, pixel for pixel`, async ({ page }) => {
    const wake = await openAsleep(page, `${link}&paused=1`);
    const before = await pixelsOf(poster(page));
    await wake();
    const after = await picture(page);
    expect([before.width, before.height, difference(before, after)]).toEqual([after.width, after.height, 0]);
  });
}

for (const path of SCENIC_FIRES) {
  test(`a poster of ${path}'s scenery is close to its first canvas, and not to another seed's`, async ({
    page,
  }) => {
    const link = `${path}?width=80&height=50&start=20&paused=1`;
    const scenery = (): Promise<Picture> => pixelsOf(stage(page).locator("canvas").last(), 40);
    const wake = await openAsleep(page, `${link}&seed=1`);
    const before = await pixelsOf(poster(page), 40);
    await wake();
    const fromOwn = difference(before, await scenery());
    await open(page, `${link}&seed=2`);
    const fromOther = difference(before, await scenery());
    expect(fromOwn).toBeLessThan(4);
    expect(fromOther).toBeGreaterThan(8);
  });
}

for (const [screen, options] of Object.entries({ laptop: {}, phone })) {
  test(`on a ${screen}, the live picture takes the poster's place`, async ({ visitor }) => {
    const context = await visitor(options);
    for (const link of [
      "/doom?seed=1",
      "/doom?seed=1&width=400&height=60",
      "/doom?seed=1&scale=4",
      "/forest?seed=1",
      "/forest?seed=1&width=40&height=90",
      "/forest?seed=1&scale=11&view=cells",
      "/forest?seed=1&width=40&height=30&scale=5",
      "/wildfire?seed=1",
    ]) {
      await using page = await context.newPage();
      const wake = await openAsleep(page, `${link}&paused=1`);
      const before = await edgesOf(poster(page));
      await wake();
      const after = await edgesOf(stage(page).locator("canvas").first());
      const moved = Math.max(...before.map((edge, nth) => Math.abs(edge - after[nth])));
      expect.soft(moved, `${link}: ${before} became ${after}`).toBeLessThan(2);
    }
  });

  for (const path of FIRES) {
    test(`on a ${screen}, ${path} opens on a showpiece of its stage's shape`, async ({ visitor }) => {
      const page = await (await visitor(options)).newPage();
      const wake = await openAsleep(page, path);
      const frame = await stage(page).boundingBox();
      const isUpright = (image: HTMLImageElement): boolean => image.naturalHeight > image.naturalWidth;
      expect(await poster(page).evaluate(isUpright)).toBe(screen === "phone");
      await wake();
      const shape = async (): Promise<number> => {
        const link = await linkOf(page);
        return Number(link.get("width")) / Number(link.get("height"));
      };
      await expect.poll(shape).toBeCloseTo(frame.width / frame.height, 1);
      expect((await shape()) < 1).toBe(screen === "phone");
    });
  }
}

test("a link with a query keeps the defaults", async ({ visitor }) => {
  const page = await (await visitor(phone)).newPage();
  for (const [path, defaults] of [
    ["/doom", { width: "320", height: "168", flame: "1" }],
    ["/forest", { width: "240", height: "144", wind: "none" }],
    ["/wildfire", { width: "160", height: "100", "wind-speed": "10" }],
  ] as const) {
    await open(page, `${path}?speed=12`);
    expect(Object.fromEntries(await linkOf(page))).toMatchObject({ ...defaults, speed: "12" });
  }
});

test("each of the home page's fires has a poster", async ({ page }) => {
  const wake = await openAsleep(page, "/");
  const posters = page.locator("[data-stage] img");
  const hasPicture = (images: HTMLImageElement[]): boolean[] => images.map((image) => image.naturalWidth > 1);
  expect(await posters.evaluateAll(hasPicture)).toEqual([true, true, true]);
  await wake();
  await expect(posters.last()).toBeHidden();
});
