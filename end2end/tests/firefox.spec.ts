// Playwright cannot drive a stock Firefox, so Puppeteer does.
import puppeteer from "puppeteer-core";
import { PINNED_PICTURES } from "../support/runs";
import { hash } from "../support/stage";
import { expect, test } from "../support/test";

test("Firefox gives the same cells, and runs the lab, a room and the game", async ({ server }) => {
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
  await page.goto(`${server.url}/lab/percolation?trials=20`);
  await shows("820 of 820 trials");
  await page.goto(`${server.url}/room`);
  await page.click("[method=post] button");
  await shows("1 here");
  await page.goto(`${server.url}/flashlight`);
  await page.waitForSelector("[data-ready]");
  await page.keyboard.type("fff");
  await shows("The flashlight catches.");
  expect(errors).toEqual([]);
});
