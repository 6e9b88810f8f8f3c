// A picture that burns as a shape.
import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { readPng, written } from "../support/files";
import { kindling } from "../support/server";
import { BARE, expectBurning, notice, shapeOf } from "../support/shapes";
import {
  button,
  cellPoint,
  control,
  expectInLink,
  open,
  picture,
  pictureHash,
  ready,
  set,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";

/** An L, which fills the left and lower halves of the middle of a square. */
function logo(ink, paper) {
  const png = new PNG({ width: 80, height: 80 });
  for (let at = 0; at < 6400; at++) {
    const [x, y] = [at % 80, Math.floor(at / 80)];
    const isInk = Math.min(x, y) >= 20 && Math.max(x, y) < 60 && (x < 40 || y >= 40);
    png.data.set(isInk ? ink : paper, 4 * at);
  }
  return PNG.sync.write(png);
}
const BLACK_ON_WHITE = logo([0, 0, 0, 255], [255, 255, 255, 255]);
const [IN_L, BESIDE_L] = [
  [
    [30, 30],
    [30, 70],
    [70, 70],
  ],
  [
    [70, 30],
    [5, 50],
  ],
];

const choose = (page, buffer, mimeType = "image/png") =>
  page.getByLabel("Picture", { exact: true }).setInputFiles({ name: "logo", mimeType, buffer });

const drop = (page, bytes) =>
  page.evaluate(
    (content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], "logo.png", { type: "image/png" }));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [...bytes],
  );

test("a logo burns by its contrast or its alpha, in any format, as on the command line", async ({ page }) => {
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M1 1h1v1h1v1H1z"/></svg>';
  await open(page, BARE);
  const encode = (type) =>
    page.evaluate(
      async ([bytes, format]) => {
        const canvas = new OffscreenCanvas(80, 80);
        canvas.getContext("2d").drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...new Uint8Array(await (await canvas.convertToBlob({ type: format })).arrayBuffer())];
      },
      [[...BLACK_ON_WHITE], type],
    );
  for (const [type, bytes] of [
    ["image/png", BLACK_ON_WHITE],
    ["image/png", logo([255, 255, 255, 255], [255, 255, 255, 0])],
    ["image/jpeg", await encode("image/jpeg")],
    ["image/webp", await encode("image/webp")],
    ["image/svg+xml", svg],
  ]) {
    await choose(page, Buffer.from(bytes), type);
    await expectBurning(page, IN_L, BESIDE_L);
    await button(page, "Clear").click();
    await expectBurning(page, [], IN_L);
  }
  const file = test.info().outputPath("logo.png");
  writeFileSync(file, BLACK_ON_WHITE);
  const shape = kindling(["shape", file]).stdout.trim();
  expect(shape.length).toBeLessThan(200);
  await open(page, `${BARE.replace("width=100&height=100", "width=190&height=100")}&shape=${shape}`);
  const shifted = (cells) => cells.map(([x, y]) => [x + 45, y]);
  await expectBurning(page, shifted(IN_L), shifted(BESIDE_L));
});

test("a logo is sized, moved and inverted, and strokes stay where they were", async ({ page }) => {
  await open(page, BARE);
  await choose(page, BLACK_ON_WHITE);
  await expectBurning(page, IN_L, BESIDE_L);
  await button(page, "Draw").click();
  await page.mouse.click(...(await cellPoint(page, 90, 10)));
  await set(page, "invert", "1");
  await expectBurning(
    page,
    [
      [70, 30],
      [90, 10],
    ],
    IN_L,
  );
  await set(page, "logo-size", "0.2");
  await set(page, "logo-x", "0");
  await expectBurning(
    page,
    [
      [15, 45],
      [90, 10],
    ],
    [
      [70, 30],
      [5, 55],
    ],
  );
});

test("a logo is one thing, which is dragged and sized, and which undo, Erase and the link know", async ({
  page,
}) => {
  await open(page, BARE);
  await choose(page, BLACK_ON_WHITE);
  await expectBurning(page, IN_L, BESIDE_L);
  const move = async (from, to) => {
    await page.mouse.move(...(await cellPoint(page, ...from)));
    await page.mouse.down();
    await page.mouse.move(...(await cellPoint(page, ...to)), { steps: 5 });
    await page.mouse.up();
  };
  await move([30, 30], [15, 30]);
  await expectBurning(page, [[10, 30]], [[45, 30]]);
  await button(page, "Undo").click();
  await expectBurning(page, IN_L, [[10, 30]]);
  await move([80, 80], [65, 65]);
  await expectBurning(page, [[40, 40]], IN_L);
  await button(page, "Erase").click();
  await move([42, 58], [43, 58]);
  await set(page, "logo-x", "0.2");
  await expectBurning(
    page,
    [[10, 40]],
    [
      [40, 40],
      [12, 58],
    ],
  );
  await expectInLink(page, "logo-x", "0.2");
  await page.reload();
  await ready(page);
  await expectBurning(page, [[10, 40]], [[12, 58]]);
  await choose(page, readFileSync("pictures/large-size.svg"), "image/svg+xml");
  await expectBurning(page, [[28, 50]], [[10, 37]]);
});

test("hard pictures are traced as on the command line, and a slab is called one", async ({ page }) => {
  await open(page, BARE);
  for (const name of ["tile-border", "exif6", "thin-lines-2px", "badge"]) {
    await choose(page, readFileSync(`pictures/${name}.png`));
    const shape = kindling(["shape", `pictures/${name}.png`]).stdout.trim();
    const { data } = readPng(written(`${BARE}&shape=${shape}`, "traced.png"));
    // A browser also follows a file's colour profile, which moves a few dots at the edges.
    const differing = async () => (await picture(page)).data.filter((byte, at) => byte !== data[at]).length;
    await expect.poll(differing, name).toBeLessThan(50);
  }
  await set(page, "threshold", "0.1");
  await expect(notice(page)).toContainText("one solid slab");
  await button(page, "Undo").click();
  await expect(control(page, "threshold")).toHaveValue("0.4");
  await expect(notice(page)).toHaveCount(0);
  // The stem of the F is at the left of the frame, and the shaded paper is cold.
  await choose(page, readFileSync("pictures/shadowpaper.jpg"), "image/jpeg");
  await expectBurning(
    page,
    [[21, 50]],
    [
      [35, 64],
      [50, 75],
    ],
  );
});

test("a dropped picture of few colours is asked about @static", async ({ page }) => {
  await open(page, BARE);
  await drop(page, BLACK_ON_WHITE);
  await button(page, "Burn its shape").click();
  await expectBurning(page, IN_L, BESIDE_L);
  await drop(page, BLACK_ON_WHITE);
  await button(page, "Use its colours").click();
  await expectInLink(page, "palette", "ffffff-000000");
  await button(page, "Clear").click();
  await expectInLink(page, "shape", null);
  // One colour is no palette.
  await drop(page, logo([9, 9, 9, 255], [0, 0, 0, 0]));
  await expect.poll(() => shapeOf(page)).not.toBeNull();
});

test("a bad picture or a cut-off shape is named, and the fire stays", async ({ page }) => {
  await open(page, BARE);
  await choose(page, BLACK_ON_WHITE);
  await expect.poll(() => shapeOf(page)).not.toBeNull();
  const before = await pictureHash(page);
  const huge = PNG.sync.write(new PNG({ width: 5200, height: 5200 }), { filterType: 0 });
  for (const [cause, bytes] of [
    ["damaged", BLACK_ON_WHITE.subarray(0, 20)],
    ["file is empty", Buffer.alloc(0)],
    ["damaged", BLACK_ON_WHITE.subarray(0, -60)],
    ["picture is empty", logo([0, 0, 0, 0], [0, 0, 0, 0])],
    ["20 MB", Buffer.alloc(20_000_001)],
    ["5200 × 5200", huge],
  ]) {
    await choose(page, bytes);
    await expect(notice(page)).toContainText(cause);
  }
  expect(await pictureHash(page)).toBe(before);
  await open(page, page.url().slice(0, -9));
  await expect(notice(page)).toContainText("cut off");
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a preset keeps the words, the logo and the picture's shape, and empties a refused box", async ({
    page,
  }) => {
    await open(page, "/doom");
    const { height } = await stage(page).boundingBox();
    await choose(page, BLACK_ON_WHITE);
    await set(page, "text", "Sam");
    await expectInLink(page, "text", "Sam");
    const shape = shapeOf(page);
    await set(page, "logo-size", "9");
    await expect(notice(page)).toContainText("Picture size cannot be “9”");
    await page.getByRole("link", { name: "Heart", exact: true }).tap();
    await expectInLink(page, "source", "none");
    expect([shapeOf(page), await control(page, "text").inputValue()]).toEqual([shape, "Sam"]);
    await expect(control(page, "logo-size")).toHaveValue("0.62");
    await expect(notice(page)).toHaveCount(0);
    expect((await stage(page).boundingBox()).height).toBeCloseTo(height, -1);
  });
});
