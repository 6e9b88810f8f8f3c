import { readGif, readPng, written } from "../support/files";
import { holdFrames, pendingFrames, runFrames } from "../support/frames";
import { SCENIC_FIRES } from "../support/pages";
import {
  button,
  cellsAndScenery,
  count,
  download,
  drag,
  expectChanged,
  expectInLink,
  hash,
  open,
  picture,
  pictureHash,
  pictureOf,
  ready,
  SCENERY,
  set,
  settledAddress,
  stage,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

const LINK = "/forest?seed=3&width=48&height=30&density=0.8&spread=0.5&wind=right&start=8&speed=5";

test("a page shows scenery over its cells, and one press shows the cells alone", async ({ page }) => {
  await open(page, `${LINK}&paused=1`);
  await expect(stage(page)).toHaveAttribute("data-scenery");
  await expectInLink(page, "view", "scenery");
  const [cells, scenery] = [await pictureHash(page), await pictureHash(page, SCENERY)];
  expect(await picture(page)).toMatchObject({ width: 48, height: 30 });
  await button(page, "Cells").click();
  await expect(stage(page)).not.toHaveAttribute("data-scenery");
  await expectInLink(page, "view", "cells");
  expect(await pictureHash(page)).toBe(cells);
  await button(page, "Cells").click();
  expect(await pictureHash(page, SCENERY)).toBe(scenery);
});

for (const path of SCENIC_FIRES) {
  test(`the canvas of scenery is the one that a visitor to ${path} sees`, async ({ page }) => {
    await open(page, `${path}?seed=3&width=48&height=30&paused=1`);
    await cellsAndScenery(page);
    // Each canvas is given a colour of its own, to tell which reaches the screen.
    await stage(page)
      .locator("canvas")
      .evaluateAll((canvases, scenery) => {
        for (const [nth, canvas] of canvases.entries()) {
          const context = canvas.getContext("2d");
          context.fillStyle = nth === scenery ? "#f0f" : "#0f0";
          context.fillRect(0, 0, canvas.width, canvas.height);
        }
      }, SCENERY);
    const pixels = readPng(await stage(page).screenshot())
      .data.toString("hex")
      .match(/.{8}/g);
    const share = (colour) => pixels.filter((pixel) => pixel === colour).length / pixels.length;
    expect(share("ff00ffff")).toBeGreaterThan(0.8);
    expect(share("00ff00ff")).toBe(0);
  });

  test(`the scenery of ${path} is the same after an undo, a rewind and a reload`, async ({ page }) => {
    await open(page, `${path}?seed=3&width=48&height=30&start=8&paused=1`);
    const seen = () => cellsAndScenery(page);
    const untouched = await seen();
    await button(page, "Firebreak").click();
    await drag(page, [10, 3], [30, 27]);
    await expectChanged(page, untouched);
    const cut = await seen();
    await button(page, "Undo").click();
    await expect.poll(seen).toEqual(untouched);
    await button(page, "Redo").click();
    await expect.poll(seen).toEqual(cut);
    await button(page, "Step").click();
    await expect.poll(async () => (await seen()).scenery).not.toBe(cut.scenery);
    await button(page, "Step back").click();
    await expect.poll(seen).toEqual(cut);
    expect(await settledAddress(page)).toContain("edits=");
    await page.reload();
    await ready(page);
    await expect.poll(seen).toEqual(cut);
  });
}

test("scenery moves between steps, and stands still while paused", async ({ page }) => {
  await holdFrames(page);
  await page.goto(LINK);
  await expect.poll(() => pendingFrames(page)).toBe(1);
  await runFrames(page, 2, 0);
  await runFrames(page, 1, 210);
  const pictures = new Set();
  for (let frame = 0; frame < 4; frame++) {
    await runFrames(page, 1, 30);
    pictures.add(hash((await pictureOf(stage(page).locator("canvas").nth(SCENERY))).data));
  }
  expect([pictures.size, await count(page)]).toEqual([4, 9]);
  await page.keyboard.press("Space");
  await expect(stage(page)).toHaveAttribute("data-paused");
  await runFrames(page, 1);
  expect(await pendingFrames(page)).toBe(0);
});

test("scenery gains detail with the zoom, and a large forest gives way to cells", async ({ page }) => {
  await open(page, "/forest?seed=1&paused=1");
  const pixelsACell = async () => {
    const [cells, scenery] = await Promise.all(
      [0, SCENERY].map((nth) => stage(page).locator("canvas").nth(nth).boundingBox()),
    );
    return ((await picture(page, SCENERY)).width / scenery.width) * (cells.width / 240);
  };
  const far = await pixelsACell();
  await button(page, "Zoom in").click();
  await button(page, "Zoom in").click();
  await expect.poll(pixelsACell).toBeGreaterThan(2.5 * far);
  await set(page, "width", "2000");
  await expect(stage(page)).not.toHaveAttribute("data-scenery");
  await expect(page.getByText("is shown as cells")).toBeVisible();
});

test("embeds and the command line show scenery only when asked, and the page's snippets ask", async ({
  page,
}) => {
  await open(page, LINK.replace("/forest", "/embed/forest"));
  await expect(stage(page)).not.toHaveAttribute("data-scenery");
  expect(readPng(written(LINK, "cells.png")).width).toBe(48);
  await open(page, LINK);
  await button(page, "Share").click();
  await unfold(page);
  const address = page.locator(".snippet code").nth(1);
  await expect(address).toContainText("view=scenery");
  await open(page, await address.innerText());
  await expect(stage(page)).toHaveAttribute("data-scenery");
});

test("a still of scenery is the picture on screen, and the command line writes the same", async ({
  page,
}) => {
  await open(page, `${LINK}&paused=1&scale=12&enlarge=12`);
  const screen = await picture(page, SCENERY);
  await unfold(page);
  const { bytes } = await download(page, button(page, "PNG still"));
  expect(hash(readPng(bytes).data)).toBe(hash(screen.data));
  await expectInLink(page, "view", "scenery");
  expect(written(page.url(), "scenery.png").equals(bytes)).toBe(true);
});

test("a GIF of slow scenery has frames between its steps, at the true speed", () => {
  const link = `${LINK}&view=scenery&enlarge=6`;
  const frames = readGif(written(`${link}&frames=10`, "scenery.gif"));
  expect(frames.reduce((sum, frame) => sum + frame.delay, 0)).toBe(40);
  expect(new Set(frames.map((frame) => hash(frame.data))).size).toBe(10);
  const error = (frame, steps) => {
    const still = readPng(written(link, "still.png", "--steps", steps)).data;
    return still.reduce((sum, byte, at) => sum + Math.abs(byte - frame.data[at]), 0) / still.length;
  };
  expect(error(frames[5], "1")).toBeLessThan(4);
  expect(error(frames[5], "1")).toBeLessThan(error(frames[5], "0") / 2);
});

test("a room and the home page show scenery", async ({ page }) => {
  await open(page, "/");
  await expect(page.locator("[data-scenery]")).toHaveCount(3);
  await page.goto("/room");
  await button(page, "Open a room").click();
  await expect(stage(page)).toHaveAttribute("data-scenery");
});
