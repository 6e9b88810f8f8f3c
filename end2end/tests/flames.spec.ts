// The Doom fire's three styles, what burns away, and a first visit.
import { readGif, readPng, written } from "../support/files";
import { test } from "../support/host";
import { FIRES } from "../support/pages";
import {
  button,
  cellPoint,
  cellsAndScenery,
  colourAt,
  colours,
  control,
  copied,
  download,
  expectInLink,
  hash,
  open,
  picture,
  pictureHash,
  pictureOf,
  ready,
  SCENERY,
  set,
  stage,
} from "../support/stage";
import { expect, phone } from "../support/test";
import { swipe } from "../support/touch";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const TORCH =
  "/doom?seed=1&width=60&height=80&flame=0.7&swirl=1&source=torch&text=Hi&view=scenery&transparent=1";

test("the page opens on pixels with tongues, and one switch gives scenery or the exact PlayStation fire", async ({
  page,
}) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "/doom");
  await expect(button(page, "Pixels")).toHaveAttribute("aria-pressed", "true");
  await expect(page).toHaveURL(/swirl=1.*palette=ember/);
  const cells = await pictureHash(page);
  await button(page, "Scenery").click();
  expect((await cellsAndScenery(page)).cells).toBe(cells);
  await button(page, "PlayStation").click();
  await expect(stage(page)).not.toHaveAttribute("data-scenery");
  await expectInLink(page, "swirl", "0");
  await button(page, "Reset").click();
  const [seed, width, height, flame] = ["seed", "width", "height", "flame"].map(
    (name) => `${name}=${new URL(page.url()).searchParams.get(name)}`,
  );
  const classic = readPng(written(`/doom?${[seed, width, height, flame].join("&")}`, "classic.png"));
  await expect.poll(() => pictureHash(page)).toBe(hash(classic.data));
  await set(page, "palette", "blue");
  await button(page, "Pixels").click();
  await expectInLink(page, "swirl", "1");
  await expectInLink(page, "palette", "blue");
});

test("transparent scenery has true alpha, and is the same on the page and in every file", async ({
  page,
}) => {
  const link = `${TORCH}&scale=4&enlarge=4&frames=12`;
  await open(page, `${link}&paused=1`);
  const screen = await picture(page, SCENERY);
  const still = readPng((await download(page, button(page, "PNG still"))).bytes);
  const alphas = ({ data }) => data.filter((_, at) => at % 4 === 3);
  expect([hash(alphas(still)), new Set(alphas(still)).size > 100]).toEqual([hash(alphas(screen)), true]);
  expect(hash(readPng(written(link, "still.png")).data)).toBe(hash(still.data));
  expect(colourAt(readPng(written(link, "sheet.png", "--sheet")), 0, 319).slice(6)).toBe("00");
  for (const frame of readGif(written(link, "torch.gif")))
    expect([frame.disposal, colourAt(frame, 0, 319), colourAt(frame, 116, 319).slice(6)]).toEqual([
      2,
      "00000000",
      "ff",
    ]);
});

test("the element loads the code for scenery only when it is asked, and then shows the page's picture", async ({
  page,
  host,
  server,
}) => {
  await open(page, `${TORCH}&scale=4&paused=1`);
  const shown = await cellsAndScenery(page);
  const loaded = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && loaded.push(request.url()));
  const attributes =
    'seed="1" width="60" height="80" flame="0.7" source="torch" text="Hi" transparent scale="4" fit="contain" paused';
  await host(
    `<script type="module" src="${server.url}/embed.js"></script><doom-fire ${attributes}></doom-fire><doom-fire paused></doom-fire>`,
  );
  await ready(page);
  expect(loaded).toHaveLength(1);
  await page
    .locator("doom-fire")
    .first()
    .evaluate((fire) => Object.assign(fire, { swirl: 1, view: "scenery" }));
  await expect.poll(() => cellsAndScenery(page)).toEqual(shown);
  expect(loaded).toHaveLength(2);
  expect(colours(await pictureOf(page.locator("canvas").last())).size).toBeGreaterThan(20);
});

test("a paper message is whole when its link opens, burns away, and comes back on a rewind", async ({
  page,
}) => {
  await open(page, "/doom?seed=1&width=120&height=80&flame=0.3&swirl=1&palette=000-000&speed=200&paused=1");
  await set(page, "text", "Secret");
  await set(page, "material", "paper");
  const paper = async () =>
    (await picture(page)).data.filter((byte, at) => at % 4 === 0 && byte > 100).length;
  const [whole, link] = [await paper(), await copied(page, "Copy link")];
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.goto("about:blank");
  await open(page, link.replace("#watch", ""));
  expect([whole > 100, await paper()]).toEqual([true, whole]);
  await button(page, "Play").click();
  await expect.poll(paper).toBe(0);
  await control(page, "timeline").press("Home");
  await expect.poll(paper).toBe(whole);
});

test("a tap lights a paper logo through its frame, and a message that has burned can be seen again", async ({
  page,
}) => {
  const link = "/doom?seed=1&width=100&height=100&source=none&material=paper&palette=000-000&speed=200";
  await open(page, link);
  const paper = async () =>
    (await picture(page)).data.filter((byte, at) => at % 4 === 0 && byte > 100).length;
  await page.getByLabel("Picture", { exact: true }).setInputFiles("pictures/badge.png");
  await expect.poll(paper).toBeGreaterThan(1000);
  const whole = await paper();
  await page.mouse.click(...(await cellPoint(page, 50, 28)));
  await expect.poll(paper).toBeLessThan(whole / 10);
  await page.evaluate(() => location.assign("#watch"));
  await button(page, "Again").click();
  await expect.poll(paper).toBe(whole);
});

test.describe("on a phone", () => {
  test.use(phone);

  test("a message from the home page opens as scenery that fills the screen @static", async ({ page }) => {
    await open(page, "/");
    await page.getByLabel("Words to burn").fill("Happy birthday Sam");
    await button(page, "Make it yours").tap();
    await expect(page.locator(".playground [data-ready]")).toHaveAttribute("data-scenery");
    const link = await copied(page, "Copy link");
    await page.goto("about:blank");
    await open(page, link);
    const { width, height } = await stage(page).locator("canvas").nth(SCENERY).boundingBox();
    expect([width >= phone.viewport.width, height >= phone.viewport.height - 1]).toEqual([true, true]);
    const { data } = await picture(page);
    expect(data.filter((byte, at) => at % 4 === 0 && byte > 60).length).toBeGreaterThan(data.length / 4 / 3);
  });

  for (const path of FIRES) {
    test(`${path} gives one instruction until it is followed, and one row of buttons until More`, async ({
      page,
    }) => {
      await open(page, path);
      const [instruction, timeline] = [page.locator(".instruction"), control(page, "timeline")];
      await expect(instruction).toBeInViewport();
      const tops = await page
        .locator(".tools .button:visible")
        .evaluateAll((all) => all.map((it) => it.offsetTop));
      expect(new Set(tops).size).toBe(1);
      for (const name of ["Pause", "Undo", "Share"]) await expect(button(page, name)).toBeInViewport();
      for (const part of [timeline, button(page, "Step")]) await expect(part).toBeHidden();
      await button(page, "More").tap();
      for (const part of [timeline, button(page, "Step")]) await expect(part).toBeInViewport();

      const dial = path === "/wildfire" && (await page.locator(".dial").boundingBox());
      const from = dial ? [dial.x + dial.width / 2, dial.y + 20] : await cellPoint(page, 20, 20);
      await swipe(page, [[from, [from[0] - 60, from[1] + 5]]]);
      await expect(instruction).toBeHidden();
      await open(page, path);
      await expect(instruction).toBeHidden();
    });
  }

  test("the instruction gives way to the reading of a place", async ({ page }) => {
    await open(page, "/wildfire?seed=1");
    await expect(page.locator(".instruction")).toBeVisible();
    await page.locator(".stage").tap();
    await expect(page.locator(".place")).toBeVisible();
    await expect(page.locator(".instruction")).toBeHidden();
  });
});
