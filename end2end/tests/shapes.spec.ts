import { readFileSync, writeFileSync } from "node:fs";
import { PNG } from "pngjs";
import { readPng, written } from "../support/files";
import { kindling } from "../support/server";
import {
  button,
  cellPoint,
  colourAt,
  control,
  copied,
  expectInLink,
  open,
  picture,
  pictureHash,
  ready,
  set,
  settled,
  share,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";

// At step 0 nothing has risen, so what is green is the shape itself.
const BARE = "/doom?seed=1&paused=1&start=0&source=none&width=100&height=100&palette=000-000-000-0f0&blend=0";
const GREEN = "00ff00ff";

const shapeOf = (page) => new URL(page.url()).searchParams.get("shape");
const notice = (page) => page.locator("[data-notice]");

async function expectBurning(page, burning, cold) {
  const read = async () => {
    const shown = await picture(page);
    return [...burning, ...cold].map(([x, y]) => colourAt(shown, x, y) === GREEN);
  };
  await expect.poll(read).toEqual([...burning.map(() => true), ...cold.map(() => false)]);
}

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

test.describe("on a phone", () => {
  test.use(phone);

  test("a drawing outlasts Reset, a reload and a new grid, until it is erased or cleared", async ({
    page,
  }) => {
    await open(page, BARE);
    const drag = async (from, to) =>
      swipe(page, [[await cellPoint(page, ...from), await cellPoint(page, ...to)]]);
    await button(page, "Draw").tap();
    await drag([20, 40], [80, 40]);
    await button(page, "Erase").tap();
    await drag([50, 30], [50, 50]);
    const expectDrawing = () =>
      expectBurning(
        page,
        [
          [25, 40],
          [75, 40],
        ],
        [
          [50, 40],
          [25, 60],
        ],
      );
    await expectDrawing();
    for (const name of ["More", "Reset"]) await button(page, name).tap();
    await expectDrawing();
    await set(page, "seed", "2");
    await expectInLink(page, "seed", "2");
    await page.reload();
    await ready(page);
    await expectDrawing();
    expect(readPng(written(page.url(), "drawing.png")).data.equals((await picture(page)).data)).toBe(true);
    await set(page, "width", "200");
    await expectBurning(
      page,
      [
        [75, 40],
        [125, 40],
      ],
      [
        [100, 40],
        [25, 40],
      ],
    );
    await button(page, "Clear").tap();
    await expectInLink(page, "shape", null);
  });

  test("Share opens the share sheet, and its link shows the message alone until one press", async ({
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = async ({ url }) => document.body.setAttribute("data-shared", url);
    });
    await open(page, "/doom?seed=1&text=Hello");
    await expect(page.locator("[rel=canonical]")).toHaveCount(0);
    await expect(button(page, "Share")).toBeInViewport({ ratio: 1 });
    await button(page, "Share").tap();
    await button(page, "Send").tap();
    await expect(page.locator("body")).toHaveAttribute("data-shared", /text=Hello/);
    const link = await page.locator("body").getAttribute("data-shared");
    await page.goto("about:blank");
    await page.emulateMedia({ reducedMotion: "reduce" });
    await open(page, link);
    await page.reload();
    await ready(page);
    expect(await stage(page).boundingBox()).toEqual({ x: 0, y: 0, ...phone.viewport });
    await expect(page.getByRole("button")).toHaveText(["Play"]);
    await button(page, "Play").tap();
    await expect(stage(page)).not.toHaveAttribute("data-paused");
    await page.getByRole("link", { name: "Make your own" }).tap();
    await expect(button(page, "Draw")).toBeInViewport();
  });

  test("the full screen holds still under the first stroke", async ({ page }) => {
    await page.addInitScript(() => delete Element.prototype.requestFullscreen);
    await open(page, BARE);
    for (const name of ["More", "Full screen", "Draw"]) await button(page, name).tap();
    const place = () => settled(page).then(() => stage(page).locator("canvas").first().boundingBox());
    const before = await place();
    await swipe(page, [
      [
        [100, 200],
        [200, 300],
      ],
    ]);
    await expect.poll(() => shapeOf(page)).not.toBeNull();
    expect(await place()).toEqual(before);
  });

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

test("words shared from a paused page burn, and a notice shows above them", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "/doom?text=Hi&paused=1");
  const link = await copied(page, "Copy link");
  await open(page, link.replace("#watch", "&gale=9#watch"));
  await expect(stage(page)).not.toHaveAttribute("data-paused");
  await page.locator("[data-notice]").click();
});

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

test("words from right to left end at the left", async ({ page }) => {
  await open(page, `${BARE}&text=${encodeURIComponent("םםם_")}`);
  await expect(page).toHaveURL(/shape=/);
  const shown = await picture(page);
  const height = (x) =>
    Array.from({ length: 100 }, (_, y) => colourAt(shown, x, y)).filter((it) => it === GREEN).length;
  const tallest = (from) => Math.max(...Array.from({ length: 10 }, (_, nth) => height(from + nth)));
  expect(3 * tallest(6)).toBeLessThan(tallest(84));
});

test("once words have risen the button says Light, and raises them again in one undo", async ({ page }) => {
  await open(page, "/doom?seed=1&text=Hi&text-mode=rise&speed=120");
  await button(page, "Light").click();
  await expect(button(page, "Put out")).toBeVisible();
  await button(page, "Undo").click();
  await expect(button(page, "Undo")).toBeDisabled();
});

test("the home page's picture of a name opens with that name", async ({ page }) => {
  await open(page, "/");
  await page.getByLabel("Words to burn").fill("Sam & Jo");
  await stage(page).click({ force: true });
  await expect(page).toHaveTitle("Sam & Jo · Kindling");
});

test("a dropped picture of few colours is asked about", async ({ page }) => {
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

test("words in another script enter the shape, which gives the same run without a browser", async ({
  page,
}) => {
  await open(page, "/doom?seed=1&paused=1&text=%3F%3F%3F%3F%3F%3F");
  const questionMarks = await pictureHash(page);
  await button(page, "Words").click();
  await expect(page.getByLabel("Your words")).toBeFocused();
  await page.getByLabel("Your words").fill("Привет");
  await expect.poll(() => shapeOf(page)).not.toBeNull();
  await expect(notice(page)).toHaveCount(0);
  await button(page, "Reset").click();
  expect(await pictureHash(page)).not.toBe(questionMarks);
  expect(readPng(written(page.url(), "words.png")).data.equals((await picture(page)).data)).toBe(true);
  await page.getByLabel("Your words").fill("Hello");
  await expectInLink(page, "shape", null);
});

test("a message stays whole on the full screen and in a stream, until Clear takes it", async ({ page }) => {
  await page.addInitScript(() => delete Element.prototype.requestFullscreen);
  await open(page, "/doom?seed=1&paused=1&width=90&height=90&text=Hi");
  await share(page);
  await expect(page.locator("code", { hasText: "paused=0" })).toContainText(
    "width=90&height=90&text=Hi&fit=contain",
  );
  await button(page, "Close").click();
  await button(page, "Full screen").click();
  await settled(page);
  await expect(stage(page)).not.toHaveAttribute("data-cropped");
  for (const name of ["Clear", "Leave full screen", "Full screen"]) await button(page, name).click();
  await expect(stage(page)).toHaveAttribute("data-cropped");
  await expectInLink(page, "text", null);
  await expect(page.getByLabel("Your words")).toHaveValue("");
});
