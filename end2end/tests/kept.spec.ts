// What someone made or waited for goes only when they ask.
import { readFileSync } from "node:fs";
import { kindling } from "../support/server";
import {
  button,
  control,
  download,
  holdBackCode,
  open,
  pictureHash,
  ready,
  set,
  share,
} from "../support/stage";
import { expect, phone, test } from "../support/test";

const SWEEP = "/lab/percolation?seed=7&size=48&from=0.5&to=0.7&points=5&trials=60";
const csv = async (page) => String((await download(page, button(page, "Download CSV"))).bytes);

test("a lab run outlasts another experiment, another sweep, its tab, and a worker that cannot load @static", async ({
  page,
  context,
  expectedErrors,
}) => {
  expectedErrors.push(/ERR_FAILED/);
  await page.goto("/lab/percolation?seed=8&size=20&points=3&trials=10");
  await expect(page.getByText("30 of 30 trials")).toBeVisible();
  await page.goto(SWEEP);
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  await page.getByRole("link", { name: "Fire sizes" }).click();
  await page.waitForURL(/fire-sizes\/?\?seed/);
  await context.route("**/*-worker.js", (route) => route.abort());
  await page.getByRole("link", { name: "Percolation" }).click();
  await expect(page.getByText("300 of 300 trials")).toBeVisible();
  await page.close();
  const later = await context.newPage();
  await later.goto("/lab/percolation?size=20&points=3&trials=10");
  await expect(later.getByText("30 of 30 trials")).toBeVisible();
  await set(later, "size", "21");
  await button(later, "Run").click();
  await expect(later.locator("[data-notice]")).toContainText("Check your connection");
  await expect(later.getByRole("link", { name: /^Trial/ })).toHaveCount(10);
});

for (const [link, unit, total] of [
  ["/lab/percolation?seed=2&size=256&points=7&trials=900", "trials", 6300],
  ["/lab/fire-sizes?seed=2&theta=2000&warmup=100&strikes=60000", "strikes", 60000],
  ["/lab/forest?seed=2&points=3&by=wrap&trials=150", "trials", 900],
  ["/lab/burn-chance?seed=2&trials=1500", "fires", 1500],
]) {
  test(`${total} ${unit} go on after Stop and a reload, to the results of a straight run`, async ({
    page,
  }) => {
    await page.goto(link);
    const done = async () => Number.parseInt(await page.locator(".run-bar .readout").innerText(), 10);
    await expect.poll(done).toBeGreaterThan(0);
    await button(page, "Stop").dblclick();
    const stopped = await done();
    expect(stopped).toBeLessThan(total);
    await page.reload();
    await expect(page.getByText("Run goes on from here")).toBeVisible();
    await button(page, "Run").click();
    expect(await done()).toBeGreaterThanOrEqual(stopped);
    await expect(page.getByText(`${total} of ${total} ${unit}`)).toBeVisible({ timeout: 40_000 });
    await expect(button(page, "Run")).toBeDisabled();
    expect((await csv(page)) === kindling(["run", link]).stdout).toBe(true);
  });
}

test("earlier curves keep their colours, have names of their own, can be read, and say when one goes", async ({
  page,
}) => {
  await page.goto("/lab/percolation?seed=1&size=32&from=0.5&to=0.7&points=3&trials=20");
  const plot = page.locator(".plot").first();
  const legend = () =>
    plot
      .locator("path[stroke-width='4']")
      .evaluateAll((keys) => keys.map((key) => key.getAttribute("stroke")));
  const run = async (seed) => {
    await expect(button(page, "Run")).toBeDisabled();
    await set(page, "seed", String(seed));
    await button(page, "Run").click();
    await expect(plot).toContainText(`L = 32, seed ${seed}`);
  };
  await expect(button(page, "Run")).toBeDisabled();
  const [first] = await legend();
  await run(2);
  expect((await legend())[1]).toBe(first);
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await plot.getByRole("img").first().press(key);
  await expect(plot.getByRole("status")).toContainText("L = 32, seed 1. At 0.6");
  const { x, y, width, height } = await plot.locator("circle").boundingBox();
  await plot.getByRole("img").first().press("ArrowUp");
  await page.mouse.move(x + width / 2, y + height / 2);
  await expect(plot.getByRole("status")).toContainText("L = 32, seed 1. At 0.6");
  for (let seed = 3; seed <= 7; seed++) await run(seed);
  await expect(page.getByText("the oldest has left it: L = 32, seed 1.")).toBeVisible();
});

test("a game outlasts the Game link, its tab and a new forest @static", async ({ page, context }) => {
  await open(page, "/flashlight?seed=1");
  await page.keyboard.type("fffddd");
  const played = await pictureHash(page);
  await page.getByRole("link", { name: "Game" }).click();
  await page.getByRole("link", { name: "Flashlight" }).click();
  await page.waitForURL(/seed=1$/);
  const later = await context.newPage();
  await open(later, "/flashlight");
  expect(await pictureHash(later)).toBe(played);
  later.once("dialog", (question) => question.accept());
  await button(later, "New forest").click();
  await expect(later).not.toHaveURL(/seed=1$/);
  await open(later, "/flashlight?seed=1");
  expect(await pictureHash(later)).toBe(played);
});

test("one tap too many leaves a game's ending, and the pad stays on a small screen", async ({ visitor }) => {
  const page = await (await visitor({ ...phone, viewport: { width: 360, height: 620 } })).newPage();
  await open(page, "/flashlight?seed=1");
  const places = new Set();
  for (const key of readFileSync("../crates/game/tests/game/winning-keys.txt", "utf8").trim()) {
    await page.keyboard.press(key);
    const [top, boxes] = await page.evaluate(() => [
      document.querySelector(".pad").getBoundingClientRect().top,
      [...document.querySelectorAll(".numbers b")].map((number) => number.offsetTop),
    ]);
    places.add(top);
    expect(new Set(boxes).size, "each number has a row").toBe(boxes.length);
  }
  expect(places.size).toBe(1);
  for (const name of ["Down", "Throw a flare", "Try again"])
    await expect(button(page, name)).toBeInViewport({ ratio: 1 });
  await expect(page.locator(".finale")).toContainText("It is dead.");
  await expect(page.locator(".finale button")).toHaveCount(0);
});

test("a second export waits for the first, and a double click makes one file", async ({ page }) => {
  await open(page, "/doom?seed=1&paused=1&frames=400");
  await share(page);
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await button(page, "Sprite sheet").dblclick();
  await button(page, "Frame data").click();
  await expect.poll(() => names).toEqual(["doom-sheet.png", "doom-sheet.json"]);
});

test("a double click starts or ends one recording, and saves one web page", async ({ page }) => {
  await open(page, "/doom?seed=1&width=64&height=48");
  await share(page);
  const names = [];
  page.on("download", (file) => names.push(file.suggestedFilename()));
  await page.getByRole("link", { name: "Download as a web page" }).dblclick();
  await button(page, "Record").dblclick();
  await button(page, "Stop and save").dblclick();
  await expect(button(page, "Stop and save")).toBeHidden();
  await expect.poll(() => names).toEqual(["doom.html", "doom.webm"]);
});

test("after an upgrade, an export says to reload", async ({ page, context, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.goto("/doom?paused=1");
  await ready(page);
  await context.route("**/*-worker.js", (route) => route.fulfill({ status: 404 }));
  await share(page);
  await button(page, "Animated GIF").click();
  await expect(page.locator("[data-notice]")).toContainText("has been updated");
});

test("the home page burns words typed before it woke, and has them still after Back @static", async ({
  page,
}) => {
  const release = await holdBackCode(page);
  await page.goto("/");
  await page.getByLabel("Words to burn").fill("Sam");
  release();
  await expect(control(page, "text")).toHaveValue("Sam");
  await button(page, "Make it yours").click();
  await expect(page).toHaveTitle("Sam · Kindling");
  await page.goBack();
  await expect(page.getByLabel("Words to burn")).toHaveValue("Sam");
  await expect(control(page, "text")).toHaveValue("Sam");
});

test("a form that was sent before its page woke is not sent again", async ({ page }) => {
  const release = await holdBackCode(page);
  // An empty answer leaves the page where it is, as a slow line or Back does.
  await page.route(/\/doom\/?\?/, (route) => route.fulfill({ status: 204 }));
  await page.goto("/");
  await page.evaluate(() => {
    window.sent = 0;
    addEventListener("submit", () => window.sent++);
  });
  await page.getByLabel("Words to burn").fill("Sam");
  await button(page, "Make it yours").click();
  release();
  await expect(page.locator("html")).toHaveAttribute("data-awake");
  expect(await page.evaluate(() => window.sent)).toBe(1);
});

test("the second half of a double click does nothing on the page that the first opened", async ({ page }) => {
  await open(page, "/doom?text=Ada");
  await button(page, "Clear").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(control(page, "text")).toHaveValue("Ada");
  await button(page, "Clear").click();
  await expect(control(page, "text")).toHaveValue("");
});
