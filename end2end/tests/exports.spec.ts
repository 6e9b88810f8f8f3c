import { readGif, readPng, written } from "../support/files";
import { pixelsOf } from "../support/images";
import { PAGES } from "../support/pages";
import {
  button,
  colourAt,
  colours,
  count,
  download,
  expectInLink,
  open,
  picture,
  pictureHash,
  set,
  share,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

const DOOM =
  "/doom?seed=1&paused=1&width=50&height=40&flame=0.3&palette=000-f00-ff0&blend=0&transparent=1&frames=12";
const differences = (a, b) => a.data.filter((byte, at) => byte !== b.data[at]).length;

async function save(page, link, label) {
  await open(page, link);
  await unfold(page);
  return (await download(page, button(page, label))).bytes;
}

for (const link of [
  `${DOOM}&text=Hi&soft=1`,
  "/forest?seed=1&paused=1&width=33&height=21&start=6&frames=5&view=cells",
]) {
  test(`a still of ${link.split("?")[0]} is the canvas, enlarged and indexed; the command line agrees @static`, async ({
    page,
  }) => {
    const file = await save(page, `${link}&enlarge=3`, "PNG still");
    const [still, canvas] = [readPng(file), await picture(page)];
    expect([still.width, still.height, still.colorType]).toEqual([3 * canvas.width, 3 * canvas.height, 3]);
    // A canvas keeps only the alpha of a pixel that is not opaque.
    const exact = (colour) => (colour.endsWith("ff") ? colour : colour.slice(6));
    const everyPixel = (colour) =>
      Array.from({ length: still.width * still.height }, (_, at) =>
        exact(colour(at % still.width, Math.floor(at / still.width))),
      );
    expect(everyPixel((x, y) => colourAt(still, x, y))).toEqual(
      everyPixel((x, y) => colourAt(canvas, Math.floor(x / 3), Math.floor(y / 3))),
    );
    expect(written(`${link}&enlarge=3`, "fire.png").equals(file)).toBe(true);
    expect(written(link, "fire.gif", "--chat").equals(await save(page, link, "Animated GIF"))).toBe(true);
  });
}

test("a GIF has exact colours, true speed, no ghosts, and no jump where it loops", async ({ page }) => {
  const frames = readGif(await save(page, `${DOOM}&frames=54`.replace("&frames=12", ""), "Animated GIF"));
  expect(frames.reduce((sum, frame) => sum + frame.delay, 0)).toBe(200);
  for (const frame of frames) {
    expect([colours(frame), frame.disposal]).toEqual([
      new Set(["00000000", "000000ff", "ff0000ff", "ffff00ff"]),
      2,
    ]);
  }
  const steps = frames.slice(1).map((frame, nth) => differences(frame, frames[nth]));
  expect(differences(frames[0], frames.at(-1))).toBeLessThanOrEqual(Math.max(...steps));
  expect(Math.min(...steps)).toBeGreaterThan(0);
  expect(readGif(written(`${DOOM}&speed=1000`, "fast.gif")).map((frame) => frame.delay)).toEqual(
    Array(12).fill(2),
  );
});

test("a sprite sheet's frames are where its data says", async ({ page }) => {
  const [file, json] = [await save(page, DOOM, "Sprite sheet"), await save(page, DOOM, "Frame data")];
  const [sheet, { frames, animations, meta }, gif] = [
    readPng(file),
    JSON.parse(json),
    readGif(written(DOOM, "a.gif")),
  ];
  expect(meta).toMatchObject({ image: "doom-sheet.png", size: { w: sheet.width, h: sheet.height } });
  expect(animations.fire).toHaveLength(12);
  for (const [nth, name] of animations.fire.entries()) {
    const { x, y, w, h } = frames[name].frame;
    const lines = Array.from({ length: h }, (_, row) =>
      sheet.data.subarray(4 * ((y + row) * sheet.width + x)).subarray(0, 4 * w),
    );
    expect(Buffer.concat(lines).equals(gif[nth].data)).toBe(true);
  }
  expect([written(DOOM, "doom-sheet.png", "--sheet"), written(DOOM, "doom-sheet.json")]).toEqual([
    file,
    json,
  ]);
});

test("encoders load only when used; an export can be cancelled; one too large is refused", async ({
  page,
}) => {
  await open(page, "/doom?frames=2000&enlarge=2");
  await button(page, "Share").click();
  expect(page.workers()).toEqual([]);
  await share(page);
  await button(page, "Animated GIF").click();
  await expect.poll(() => page.getByRole("progressbar").evaluate((bar) => bar.value)).toBeGreaterThan(0);
  await button(page, "Close").click();
  const step = await count(page);
  await expect.poll(() => count(page)).toBeGreaterThan(step);
  await share(page);
  await button(page, "Cancel").click();
  await expect.poll(() => page.workers()).toEqual([]);
  await set(page, "enlarge", "16");
  await button(page, "Animated GIF").click();
  await expect(page.locator("[data-notice]")).toContainText("2000 frames of 5120 × 2688 pixels");
});

test("palettes are chosen, dropped and pasted; a bad one changes nothing", async ({ page }) => {
  await open(page, "/doom?paused=1");
  const give = (how, text) =>
    page.evaluate(
      ([type, content]) => {
        const data = new DataTransfer();
        if (type === "drop") data.items.add(new File([content], "palette"));
        else data.setData("text/plain", content);
        dispatchEvent(
          type === "drop"
            ? new DragEvent(type, { dataTransfer: data })
            : new ClipboardEvent(type, { clipboardData: data }),
        );
      },
      [how, text],
    );
  await give("drop", "JASC-PAL\n0100\n2\n1 2 3\n4 5 6");
  await expectInLink(page, "palette", "010203-040506");
  await expect(page.locator(".strip")).toBeVisible();
  await give("paste", "https://coolors.co/ffffff-0000ff-00ff00");
  await expectInLink(page, "palette", "ffffff-0000ff-00ff00");
  await button(page, "Reverse").click();
  await expectInLink(page, "palette", "00ff00-0000ff-ffffff");
  await button(page, "Sort by brightness").click();
  await expectInLink(page, "palette", "0000ff-00ff00-ffffff");
  const choose = (buffer) =>
    page.getByLabel("Choose a palette file").setInputFiles({ name: "a.hex", mimeType: "text/plain", buffer });
  await choose(Buffer.from("000000\n<b>oops"));
  await expect(page.locator("[data-notice]")).toHaveText(/Line 2 should be a colour.*“<b>oops”/);
  await choose(Buffer.alloc(5_000_000, " "));
  await expect(page.locator("[data-notice]")).toContainText("4 MB");
  await set(page, "blend", "0");
  expect(colours(await picture(page))).toEqual(new Set(["0000ffff", "00ff00ff", "ffffffff"]));
});

test("the paste box reads each paste once, and text for another box is no palette", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/doom?paused=1");
  await unfold(page);
  for (const text of ["#111 #222", "#333 #444"]) {
    await page.evaluate((colours) => navigator.clipboard.writeText(colours), text);
    await page.getByLabel("Paste a palette").press("Control+v");
  }
  await expectInLink(page, "palette", "333333-444444");
  await button(page, "Reverse").click();
  const isTaken = await page.getByLabel("Your words").evaluate((box) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", "#f00 #00f");
    return !box.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  });
  expect(isTaken).toBe(false);
  await page.getByLabel("Your words").fill("Hi");
  await expectInLink(page, "text", "Hi");
  await expectInLink(page, "palette", "444444-333333");
  await page.getByLabel("Paste a palette").fill(`JASC-PAL\n0100\n256\n1 2 3\n4 5 6${"\n0 0 0".repeat(254)}`);
  await expectInLink(page, "palette", "010203-040506");
  await expect(page.getByText("The last 254 colours were only black padding")).toBeVisible();
});

test("words appear as they are typed, and enter the link", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1");
  const before = await pictureHash(page);
  await unfold(page);
  await page.getByLabel("Your words").pressSequentially("R&D <b> é");
  await expectInLink(page, "text", "R&D <b> é");
  expect(await pictureHash(page)).not.toBe(before);
});

test("every page has an Open Graph picture @static", async ({ page, request, server }) => {
  const addresses = new Set();
  for (const path of PAGES)
    addresses.add(
      (await (await request.get(server.url + path)).text()).match(/og:image" content="(.+?)"/)[1],
    );
  await page.goto("/room");
  for (const address of addresses) {
    // The browser reads it, since scenery is a JPEG.
    await page.setContent(`<img src="${address}">`);
    const preview = await pixelsOf(page.locator("img"));
    expect([preview.width, preview.height, colours(preview).size > 3]).toEqual([1200, 632, true]);
  }
});
