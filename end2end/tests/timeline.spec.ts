// Rewinding, undo, the set-up and replays, as a person uses them.
import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { readGif, readPng, rows, written } from "../support/files";
import { kindling } from "../support/server";
import {
  button,
  cellsAndScenery,
  control,
  copied,
  count,
  download,
  drag,
  expectInLink,
  hash,
  open,
  pictureHash,
  ready,
  set,
  share,
  stage,
  unfold,
} from "../support/stage";
import { expect, phone, test } from "../support/test";

const FOREST = "/forest?seed=7&width=80&height=50&start=5&density=0.7&spread=0.6&ignition=0.001&paused=1";
const DOOM = "/doom?seed=7&width=120&height=70&flame=0.4&paused=1";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

async function steps(page, many) {
  const goal = (await count(page)) + many;
  for (let step = 0; step < many; step++) await button(page, "Step").dispatchEvent("click");
  await expect(stage(page)).toHaveAttribute("data-step", String(goal));
}

async function seek(page, step) {
  await control(page, "timeline").fill(String(step));
  await expect(stage(page)).toHaveAttribute("data-step", String(step));
}

/** The cells, the scenery, the counts with their charts, and the wind's control. */
const seen = async (page) => [
  await cellsAndScenery(page),
  await page.locator(".census").innerHTML(),
  await page.locator("[name=wind]:checked").inputValue(),
];

/** Cuts a break at step 15, turns the wind at 25, and stops at 40. Gives what was seen on the way. */
async function play(page) {
  await open(page, FOREST);
  const past = new Map([[5, await seen(page)]]);
  await steps(page, 10);
  await button(page, "Firebreak").click();
  await drag(page, [10, 5], [30, 20], [35, 45]);
  past.set(15, await seen(page));
  await steps(page, 9);
  past.set(24, await seen(page));
  await steps(page, 1);
  await set(page, "wind", "left");
  await steps(page, 15);
  return past.set(40, await seen(page));
}

test("the timeline shows each step as it was, and a new edit replaces the later ones", async ({ page }) => {
  const past = await play(page);
  await expect(page.locator(".timeline path")).toHaveCount(2);
  await expect(page.locator(".timeline .rules")).toHaveAttribute("d", "M20 0v1");
  for (const step of [15, 5, 40, 24]) {
    await seek(page, step);
    await expect.poll(() => seen(page), `step ${step}`).toEqual(past.get(step));
  }
  await control(page, "timeline").press("ArrowRight");
  await expect(page.locator("[name=wind][value=left]")).toBeChecked();
  await button(page, "Step back").click();
  await expect.poll(() => seen(page)).toEqual(past.get(24));
  await steps(page, 16);
  expect(await seen(page)).toEqual(past.get(40));
  await seek(page, 20);
  await drag(page, [60, 5], [60, 9]);
  await expect(control(page, "timeline")).toHaveAttribute("max", "20");
  await button(page, "Undo").click();
  await seek(page, 40);
  await expect.poll(() => seen(page)).toEqual(past.get(40));
});

test("a stroke, a slider's drag, a palette, Reset and a preset are each one undo", async ({ page }) => {
  await open(page, DOOM);
  await steps(page, 5);
  const look = async () => [await pictureHash(page), await count(page), await copied(page, "Copy link")];
  const slide = async () => {
    const slider = page.getByRole("slider", { name: "Flame height" });
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width } = await slider.boundingBox();
    await page.mouse.move(x + 10, y + 14);
    await page.mouse.down();
    await page.mouse.move(x + width / 2, y + 14, { steps: 8 });
    await page.mouse.up();
  };
  const deeds = [
    () => drag(page, [10, 10], [50, 20], [90, 10]),
    () =>
      button(page, "Draw")
        .click()
        .then(() => drag(page, [10, 30], [50, 40], [90, 30])),
    slide,
    () => set(page, "palette", "blue"),
    () => set(page, "text", "Hi"),
    () => button(page, "Reset").click(),
    () =>
      page
        .getByRole("link", { name: "Gas jet" })
        .click()
        .then(() => button(page, "Pause").click()),
  ];
  await expect(button(page, "Undo")).toBeDisabled();
  const looks = [];
  for (const deed of deeds) {
    const before = await look();
    looks.push(before);
    await deed();
    await expect.poll(look).not.toEqual(before);
  }
  const last = await look();
  for (const before of looks.toReversed()) {
    await page.keyboard.press("Control+z");
    await expect.poll(look).toEqual(before);
  }
  await expect(control(page, "text")).toHaveValue("");
  await expect(button(page, "Undo")).toBeDisabled();
  for (const after of [...looks.slice(1), last]) {
    await button(page, "Redo").click();
    await expect.poll(look).toEqual(after);
  }
});

test("the set-up is in the link and the address, outlasts Reset and a wind, and can be cleared @static", async ({
  page,
}) => {
  await open(page, "/forest?seed=1&width=60&height=40&density=1&fires=0&growth=0&ignition=0&paused=1");
  await expect(button(page, "Clear set-up")).toBeHidden();
  await button(page, "Firebreak").click();
  await drag(page, [30, 2], [30, 38]);
  const cells = await pictureHash(page);
  await steps(page, 2);
  await drag(page, [5, 5], [9, 9]);
  await set(page, "wind", "right");
  await button(page, "Reset").click();
  await expect.poll(() => pictureHash(page)).toBe(cells);
  // The wind shows in the scenery, so that is compared only from here.
  const cut = await cellsAndScenery(page);
  const link = await copied(page, "Copy link");
  expect(link).toMatch(/wind=right.*&edits=1\.[\w-]{5,60}\.\w{4}$/);
  await expect(page).toHaveURL(link);
  await page.reload();
  await ready(page);
  expect(await cellsAndScenery(page)).toEqual(cut);
  await button(page, "Clear set-up").click();
  await expectInLink(page, "edits", null);
  await expect(stage(page)).toHaveAttribute("data-empty", "0");
  await button(page, "Undo").click();
  await expect.poll(() => cellsAndScenery(page)).toEqual(cut);
});

test("a replay is the same on a phone, in an embed, a GIF and the command's CSV", async ({
  page,
  visitor,
}) => {
  const past = await play(page);
  const link = await copied(page, "Copy replay");
  const query = new URL(link).search;
  await share(page);
  const csv = (await download(page, button(page, "Population CSV"))).bytes.toString();
  expect(kindling(["run", link, "--steps", "35"]).stdout).toBe(csv);
  expect(
    rows(csv)
      .map(({ wind }) => wind)
      .indexOf("left"),
  ).toBe(21);
  await expect(page.getByLabel("Include the replay")).toBeChecked();
  expect(await copied(page, "Copy the iframe")).toContain(new URL(link).searchParams.get("edits"));

  const cells = `${link}&view=cells`.replace("view=scenery&", "");
  expect(hash(readPng(written(cells, "end.png", "--steps", "35")).data)).toBe(past.get(40)[0].cells);
  const gif = readGif(written(cells, "replay.gif"));
  expect([10, 35].map((frame) => hash(gif[frame].data))).toEqual([
    past.get(15)[0].cells,
    past.get(40)[0].cells,
  ]);

  // Scenery is painted for its screen, so only one of the same size has the same.
  await open(page, link);
  await expect.poll(() => count(page)).toBeGreaterThan(40);
  await seek(page, 40);
  await expect.poll(() => cellsAndScenery(page)).toEqual(past.get(40)[0]);
  await page.close();

  const other = await (await visitor(phone)).newPage();
  await open(other, link);
  await unfold(other);
  await expect(other.locator("[name=wind][value=left]")).toBeChecked();
  await expect.poll(() => count(other)).toBeGreaterThan(40);
  await seek(other, 40);
  expect(await pictureHash(other)).toBe(past.get(40)[0].cells);
  await expectInLink(other, "wind", "none");
  await expectInLink(other, "edits", new URL(link).searchParams.get("edits"));

  await other.clock.install();
  await open(other, `/embed/forest${query}&speed=4`.replace("speed=20&", ""));
  await other.clock.pauseAt(Date.now() + 60_000);
  while ((await count(other)) < 40) await other.clock.runFor(200);
  const shown = await stage(other)
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  expect(hash(readPng(Buffer.from(shown.split(",")[1], "base64")).data)).toBe(past.get(40)[0].cells);
});

test("more than a link can hold is said, and the downloaded page holds it all", async ({ page }) => {
  await open(page, "/doom?seed=1&width=900&height=500&flame=0.3&paused=1");
  await steps(page, 1);
  await stage(page).evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    element.setPointerCapture = () => {};
    for (let dab = 0; dab < 2600; dab++) {
      const [clientX, clientY] = [left + Math.random() * width, top + (Math.random() * height) / 2];
      for (const type of ["pointerdown", "pointerup"])
        element.dispatchEvent(new PointerEvent(type, { clientX, clientY }));
    }
  });
  await share(page);
  await expect(page.locator("[data-notice]")).toContainText("more than a link can hold");
  await button(page, "Copy replay").click();
  await expect(page.getByText("Nothing was copied")).toBeVisible();
  const drawn = await pictureHash(page);
  await unfold(page);
  const file = test.info().outputPath("doom.html");
  writeFileSync(
    file,
    (await download(page, page.getByRole("link", { name: "Download as a web page" }))).bytes,
  );
  const first = await count(page);
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.goto(pathToFileURL(file).href);
  while ((await count(page)) < first) await page.clock.runFor(16);
  const shown = await stage(page)
    .locator("canvas")
    .first()
    .evaluate((canvas) => canvas.toDataURL());
  expect(hash(readPng(Buffer.from(shown.split(",")[1], "base64")).data)).toBe(drawn);
});

test("cut-off edits open the run without them, with a notice, and the command exits 2", async ({ page }) => {
  await open(page, FOREST);
  await steps(page, 1);
  await button(page, "Firebreak").click();
  await drag(page, [10, 5], [30, 20], [35, 45]);
  const cut = (await copied(page, "Copy replay")).slice(0, -7);
  await open(page, cut);
  await expect(page.locator("[data-notice]")).toContainText("edits cannot be read. It has been cut off");
  await expectInLink(page, "edits", null);
  expect(kindling(["run", cut])).toMatchObject({ status: 2, stdout: "" });
});

test("a long jump shows its progress, and can be stopped", async ({ page }) => {
  await open(page, "/doom?seed=1&width=2000&height=2000&start=0&flame=9&speed=max");
  await expect.poll(() => count(page), { timeout: 40_000 }).toBeGreaterThan(500);
  await button(page, "Reset").click();
  await button(page, "Undo").click();
  await expect(page.getByText(/Running to step \d{3}/)).toBeVisible();
  await button(page, "Start here").click();
  await expect(page.locator(".warm-up")).toBeHidden();
  expect(Number(await control(page, "timeline").getAttribute("max"))).toBeGreaterThan(500);
});

test("a room opens on the forest that was on screen, and goes on as it would have", async ({ page }) => {
  const past = await play(page);
  await seek(page, 30);
  const shown = ["trees", "burning", "ash"].map((name) => count(page, name));
  const before = await Promise.all(shown);
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/[2-9A-Z]{9}$/);
  await expect(stage(page)).toHaveAttribute("data-step", "30");
  expect(await Promise.all(["trees", "burning", "ash"].map((name) => count(page, name)))).toEqual(before);
  // A room steps only once it has started, and at this speed it is paused well before step 40.
  await set(page, "speed", "1");
  await button(page, "Start").click();
  await button(page, "Pause").click();
  await expect(stage(page)).toHaveAttribute("data-paused");
  while ((await count(page)) < 40) await steps(page, 1);
  expect(await pictureHash(page)).toBe(past.get(40)[0].cells);
});

/** Does each deed, which must change the link, and then takes them back one by one. */
async function expectOneUndoEach(page, deeds) {
  const links = [];
  for (const deed of deeds) {
    links.push(await copied(page, "Copy replay"));
    await deed();
    await expect.poll(() => copied(page, "Copy replay")).not.toBe(links.at(-1));
  }
  for (const link of links.toReversed()) {
    await button(page, "Undo").click();
    await expect.poll(() => copied(page, "Copy replay")).toBe(link);
  }
  await expect(button(page, "Undo")).toBeDisabled();
}

test("a held key, typing with its lettering, the crosshair and Clear are each one undo", async ({ page }) => {
  await open(page, `${DOOM}&wind=-4`);
  const hold = async (key, ...others) => {
    for (const pressed of [key, key, ...others]) await page.keyboard.down(pressed);
    for (const pressed of [key, ...others]) await page.keyboard.up(pressed);
  };
  const aim = () =>
    stage(page)
      .focus()
      .then(() => hold("e", "d", "s"));
  const type = async (words) => {
    await unfold(page);
    await control(page, "text").pressSequentially(words);
    await page.keyboard.press("Enter");
  };
  const twice = (deed) => [deed, deed];
  await expectOneUndoEach(page, [
    ...twice(() => hold("ArrowRight")),
    ...twice(() =>
      page
        .getByRole("slider", { name: "Speed" })
        .focus()
        .then(() => hold("ArrowLeft")),
    ),
    ...twice(() => type("a火")),
    ...twice(aim),
    () => button(page, "Clear").click(),
  ]);
});

test("each turn of the wind's dial is one undo, with the breeze that it gives a calm", async ({ page }) => {
  await open(page, "/wildfire?seed=1&width=60&height=40&wind-speed=0&paused=1");
  const turn = (side) => async () => {
    const { x, y, width, height } = await page.locator(".dial").boundingBox();
    await page.mouse.move(x + width / 2, y + 5);
    await page.mouse.down();
    await page.mouse.move(x + side * width, y + height, { steps: 5 });
    await page.mouse.up();
  };
  await expectOneUndoEach(page, [turn(0), turn(1)]);
});

test("a link whose words the page must draw has nothing to undo, even with no warm-up", async ({ page }) => {
  await open(page, `${DOOM}&start=0&text=火`);
  await expect(page).toHaveURL(/shape=/);
  await expect(page.locator("[data-notice]")).toHaveCount(0);
  await expect(button(page, "Undo")).toBeDisabled();
  expect(await copied(page, "Copy replay")).not.toContain("edits");
});

test("a number that is still in its box comes before a stroke, as an undo of its own", async ({ page }) => {
  await open(page, DOOM);
  await control(page, "flame").fill("2");
  await drag(page, [10, 10], [50, 20]);
  await expectInLink(page, "flame", "2");
  await button(page, "Undo").click();
  await expect(button(page, "Clear set-up")).toBeHidden();
  await expect(control(page, "flame")).toHaveValue("2");
  await button(page, "Undo").click();
  await expect(control(page, "flame")).toHaveValue("0.4");
  await expect(button(page, "Undo")).toBeDisabled();
});
