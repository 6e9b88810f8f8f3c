// The one Share: what it gives is what was on screen, at a size that can be sent.
import { readGif, readPng, written } from "../support/files";
import {
  button,
  cellsAndScenery,
  control,
  copied,
  count,
  download,
  drag,
  hash,
  open,
  picture,
  pictureHash,
  pictureOf,
  set,
  share,
  stage,
} from "../support/stage";
import { expect, test } from "../support/test";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function steps(page, many) {
  for (let step = 0; step < many; step++) await button(page, "Step").click();
}

test("by default a link opens on the picture that was shared, and a replay reaches it", async ({ page }) => {
  await open(page, "/forest?seed=1&width=60&height=40&paused=1&speed=2");
  await steps(page, 6);
  await button(page, "Firebreak").click();
  await drag(page, [30, 2], [30, 38]);
  await steps(page, 5);
  const shown = await cellsAndScenery(page);
  const [link, replay] = [await copied(page, "Copy link"), await copied(page, "Copy replay")];
  await open(page, link);
  expect(await cellsAndScenery(page)).toEqual(shown);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, replay);
  expect(await count(page)).toBe(2);
  await expect(control(page, "timeline")).toHaveAttribute("max", "11");
  await button(page, "Stopped at 11").click();
  await expect.poll(() => cellsAndScenery(page)).toEqual(shown);
});

test("a turn of the wind is in the wildfire's GIF and embed, and its map has a legend", async ({ page }) => {
  await open(page, "/wildfire?seed=1&width=60&height=40&start=30&view=arrival&paused=1");
  await steps(page, 3);
  await page.keyboard.press("ArrowUp");
  await steps(page, 9);
  const [cells, replay] = [await picture(page), await copied(page, "Copy replay")];
  const still = readPng((await download(page, button(page, "PNG still"))).bytes);
  expect([still.width, still.height > 640]).toEqual([960, true]);
  expect(hash(readPng(written(replay, "end.png", "--steps", "12")).data)).toBe(hash(still.data));
  const { bytes } = await download(page, button(page, "Animated GIF"));
  expect(written(replay, "map.gif", "--chat").equals(bytes)).toBe(true);
  const shown = readGif(bytes)[12].data;
  expect(Math.max(...new Set(shown.map((byte, at) => Math.abs(byte - still.data[at]))))).toBeLessThan(16);

  const address = await copied(page, "Copy the OBS address");
  expect(new URL(address).searchParams.get("edits")).toBe(new URL(replay).searchParams.get("edits"));
  await page.setViewportSize({ width: 960, height: still.height });
  await open(page, `/embed/wildfire${new URL(await copied(page, "Copy link")).search}`);
  expect(await pictureHash(page)).toBe(hash(cells.data));
  await expect
    .poll(async () => hash((await pictureOf(page.locator("body > canvas"))).data))
    .toBe(hash(still.data.subarray(4 * 960 * 640)));
});

for (const path of ["/forest", "/wildfire"]) {
  test(`the GIF of ${path} is under 8 MB, and about as large as the page said`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, path);
    await share(page);
    const estimate = page.getByText(/^About/).first();
    await expect(estimate).toBeVisible({ timeout: 30_000 });
    const said = 1e6 * Number((await estimate.innerText()).match(/[\d.]+/));
    const { length } = (await download(page, button(page, "Animated GIF"))).bytes;
    expect(length).toBeLessThan(8e6);
    expect(Math.abs(Math.log2(length / said))).toBeLessThan(0.7);
  });
}

test("Share holds a fire that was only watched, and all that it gives is of that moment", async ({
  page,
}) => {
  await open(page, "/forest?seed=1&width=60&height=40&view=cells&ignition=0.01&speed=500");
  await expect.poll(() => count(page)).toBeGreaterThan(50);
  await share(page);
  const [step, cells] = [await count(page), await pictureHash(page)];
  const link = await copied(page, "Copy link");
  expect(hash(readPng((await download(page, button(page, "PNG still"))).bytes).data)).toBe(cells);
  await button(page, "Close").click();
  await expect.poll(() => count(page)).toBeGreaterThan(step);
  await open(page, `${link}&paused=1`);
  expect([await count(page), await pictureHash(page)]).toEqual([step, cells]);
});

test("a link that is too long for a chat says so", async ({ page }) => {
  const palette = Array.from({ length: 256 }, (_, nth) => `${100000 + nth}`).join("-");
  await open(page, `/doom?paused=1&palette=${palette}`);
  await share(page);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await set(page, "text", "&".repeat(44));
  const { length } = await copied(page, "Copy link");
  await share(page);
  await expect(page.locator("[data-notice]")).toContainText(
    `has ${length} characters, and common chats take 2,000`,
  );
});

test("the sheet opens once for a double click, over the full screen too, and gives the keys back", async ({
  page,
}) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await open(page, "/forest?seed=1&paused=1");
  const sheet = page.getByRole("dialog", { name: "Share" });
  await button(page, "Share").press("Enter");
  await expect(sheet).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(button(page, "Share")).toBeFocused();
  await button(page, "Full screen").click();
  await button(page, "Share").dblclick();
  await button(page, "Copy link").click();
  await expect(sheet.getByText("Copied.")).toBeInViewport();
  const before = await pictureHash(page);
  await stage(page).click({ force: true });
  await expect(sheet).toBeHidden();
  expect(await pictureHash(page)).toBe(before);
});

test("Record saves a video of what is on screen, with its length and its frame rate", async ({ page }) => {
  await open(page, "/doom?seed=1&palette=00f-00f");
  await share(page);
  await button(page, "Record").click();
  await page.waitForTimeout(4000);
  const { name, bytes } = await download(page, button(page, "Stop and save"));
  expect(name).toBe("doom.webm");
  // The track's DefaultDuration is a sixtieth of a second, in nanoseconds.
  expect(bytes.subarray(0, 400).toString("hex")).toContain(
    `23e3834004${(16_666_666).toString(16).padStart(8, "0")}`,
  );
  await page.goto("about:blank");
  const [seconds, red, green, blue] = await page.evaluate(async (base64) => {
    const video = Object.assign(document.createElement("video"), {
      muted: true,
      src: `data:video/webm;base64,${base64}`,
    });
    await video.play();
    const canvas = new OffscreenCanvas(9, 9).getContext("2d");
    canvas.drawImage(video, 0, 0, 9, 9);
    return [video.duration, ...canvas.getImageData(4, 4, 1, 1).data];
  }, bytes.toString("base64"));
  expect([seconds > 1, seconds < 20]).toEqual([true, true]);
  expect([red < 40, green < 40, blue > 210]).toEqual([true, true, true]);
});

test("leaving asks first while a video or a file is being made, and not afterwards", async ({ page }) => {
  await open(page, "/doom?seed=1&frames=2000&enlarge=2");
  const wouldAsk = () => page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  for (const [begin, end] of [
    ["Record", "Stop and save"],
    ["Animated GIF", "Cancel"],
  ]) {
    await share(page);
    await button(page, begin).click();
    await expect.poll(wouldAsk).toBe(true);
    await button(page, end).click();
    await expect.poll(wouldAsk).toBe(false);
  }
});

test("a second copy's message stays for its own six seconds", async ({ page }) => {
  await page.clock.install();
  await open(page, "/forest?seed=1&paused=1");
  await share(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  for (let press = 0; press < 2; press++) {
    await copied(page, "Copy link");
    await page.clock.runFor(4000);
    await expect(page.getByText("Copied.")).toBeVisible();
  }
  await page.clock.runFor(4000);
  await expect(page.getByText("Copied.")).toBeHidden();
});
