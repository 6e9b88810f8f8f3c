// Playwright cannot drive a stock Firefox, so Puppeteer does.
import puppeteer from "puppeteer-core";
import { visitLabMarksAndExamples, visitRealLand } from "../support/any-browser";
import { PINNED_PICTURES } from "../support/runs";
import { hash } from "../support/stage";
import { expect, test } from "../support/test";

test("Firefox gives the same cells, and runs real land, the lab, a room, the game and a recording", async ({
  server,
}) => {
  test.setTimeout(180_000);
  await using firefox = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX });
  const [page, errors] = [await firefox.newPage(), []];
  page.on("pageerror", (error) => errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  const shows = (text) =>
    expect.poll(() => page.evaluate(() => document.body.textContent).catch(() => "")).toContain(text);

  for (const [link, pinned] of Object.entries(PINNED_PICTURES)) {
    await page.goto(server.url + link);
    const canvas = await page.waitForSelector("[data-ready] canvas");
    const bytes = await canvas.evaluate((cells) =>
      cells.getContext("2d").getImageData(0, 0, cells.width, cells.height).data.join(),
    );
    expect(hash(Uint8Array.from(bytes.split(","))), link).toBe(pinned);
  }
  await visitRealLand(page, server.url);
  await visitLabMarksAndExamples(page, server.url);
  await page.goto(`${server.url}/room`);
  await page.click("[method=post] button");
  await shows("1 here");
  await page.goto(`${server.url}/flashlight`);
  await page.waitForSelector("[data-ready]");
  await page.keyboard.type("f");
  await shows("The flashlight catches.");

  await page.goto(`${server.url}/doom?width=64&height=48`);
  await page.waitForSelector("[data-awake]");
  const seconds = await page.evaluate(async () => {
    // The file is caught on its way to being saved.
    const saved = new Promise((done) => {
      URL.createObjectURL = (blob) => blob.arrayBuffer().then(done) && "#";
      HTMLAnchorElement.prototype.click = () => {};
    });
    document.querySelector('[title="Share"]').click();
    await new Promise(requestAnimationFrame);
    for (const title of ["Record", "Stop and save"]) document.querySelector(`[title="${title}"]`).click();
    const header = new DataView(await saved, 0, 400);
    const isDuration = (_, at) => header.getUint16(at) === 0x4489;
    return header.getFloat64(Array(390).fill().findIndex(isDuration) + 4) / 1000;
  });
  expect([seconds >= 1, seconds < 20]).toEqual([true, true]);
  expect(errors).toEqual([]);
});
