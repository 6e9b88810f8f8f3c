// Flames that answer a microphone, a music file or a page's own level.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { chromiumWith } from "../support/chromium";
import { script, test } from "../support/host";
import { isHeard, lowThenHigh, watchSpeakers, wav } from "../support/sound";
import { button, copied, count, expectInLink, open, picture, ready, set } from "../support/stage";
import { expect } from "../support/test";

const NOTES = resolve(`test-results/notes-${process.env.TEST_WORKER_INDEX}.wav`);
const FIRE = "seed=1&width=160&height=120&swirl=1&wind=0&transparent=1";

test.use({
  permissions: ["microphone", "clipboard-read", "clipboard-write"],
  launchOptions: chromiumWith(
    "--use-fake-device-for-media-stream",
    `--use-file-for-fake-audio-capture=${NOTES}`,
    "--host-resolver-rules=MAP classroom.test 127.0.0.1",
    "--no-proxy-server",
  ),
});

test.beforeEach(async ({ page }) => {
  mkdirSync("test-results", { recursive: true });
  writeFileSync(NOTES, wav(3, lowThenHigh));
  await page.addInitScript(() => {
    window.tracks = [];
    const ask = navigator.mediaDevices?.getUserMedia.bind(navigator.mediaDevices);
    if (!ask) return;
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      if (window.refusal) throw new DOMException("", window.refusal);
      const stream = await ask(wanted);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });
});

const tracks = (page) => page.evaluate(() => window.tracks.map((track) => track.readyState));

/** The mean height of the flames in the leftmost and the rightmost eighth, in rows. */
async function heights(page) {
  const { width, data } = await picture(page);
  const sums = Array(8).fill(0);
  for (let at = 0; at < data.length / 4; at++)
    sums[Math.floor((8 * (at % width)) / width)] += data[4 * at + 3] / 255;
  return [sums[0], sums[7]].map((sum) => (8 * sum) / width);
}

async function expectNotesToBurn(page) {
  const leaning = async () => {
    const [left, right] = await heights(page);
    if (left > 1.7 * right) return "left";
    return right > 1.7 * left ? "right" : Math.max(left, right) < 50 && "low";
  };
  for (const side of ["left", "right", "low"]) await expect.poll(leaning, { intervals: [30] }).toBe(side);
}

test("a link never opens the microphone, a press does, and the page says so until Stop", async ({ page }) => {
  await open(page, `/doom?${FIRE}&listen=mic`);
  await page.mouse.click(700, 20);
  await page.waitForTimeout(500);
  expect(await tracks(page)).toEqual([]);
  const sent = [];
  page.on("request", (request) => sent.push(request.url().split("/").at(-1)));
  await button(page, "Listen").click();
  await expect(page.getByText("Listening to the microphone")).toBeVisible();
  await expectNotesToBurn(page);
  expect(sent).toEqual(["sound.js"]);
  await expect(button(page, "Undo").first()).toHaveAttribute("aria-disabled", "true");
  expect(await copied(page, "Copy the iframe")).toMatch(/listen=mic.* allow="microphone"/);
  await button(page, "Stop").click();
  await expect.poll(() => tracks(page)).toEqual(["ended"]);
  await expectInLink(page, "listen", null);
  await expect.poll(async () => Math.min(...(await heights(page)))).toBeGreaterThan(60);
  await set(page, "listen", "mic");
  await expect.poll(() => tracks(page)).toEqual(["ended", "live"]);
});

test("Undo and a broken song bring back the offer to listen, and never the microphone", async ({ page }) => {
  await open(page, `/doom?${FIRE}&listen=mic`);
  await drop(page, Buffer.from("no music"), "audio/mpeg");
  await expect(page.getByText("cannot play that file")).toBeVisible();
  await expect(button(page, "Listen")).toBeVisible();
  await page.locator(".listening").getByRole("button", { name: "Close" }).click();
  await expectInLink(page, "listen", null);
  await page.keyboard.press("Control+z");
  await expect(button(page, "Listen")).toBeVisible();
  expect(await tracks(page)).toEqual([]);
});

test("in a phone's full screen nothing covers Stop", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await open(page, `/doom?${FIRE}&listen=mic`);
  await button(page, "Listen").click();
  await expect.poll(() => tracks(page)).toEqual(["live"]);
  await button(page, "More").click();
  await button(page, "Full screen").click();
  const [sign, corner] = await Promise.all(
    [".listening", ".corner"].map((it) => page.locator(it).boundingBox()),
  );
  expect(sign.y).toBeGreaterThanOrEqual(corner.y + corner.height);
  await button(page, "Stop").click();
  await expect.poll(() => tracks(page)).toEqual(["ended"]);
});

test("an element listens only at its own button, and only while that is in sight", async ({
  page,
  host,
  server,
}) => {
  await host(
    `${script(server)}<button>Menu</button><doom-fire style="height:200px"></doom-fire><p style="height:3000px"></p>`,
  );
  await ready(page);
  await button(page, "Menu").click();
  await page.locator("doom-fire").evaluate((fire) => fire.setAttribute("listen", "mic"));
  await expect(button(page, "Listen")).toBeVisible();
  expect(await tracks(page)).toEqual([]);
  for (const hide of [
    () => scrollTo(0, 2000),
    () => document.body.style.setProperty("opacity", "0"),
    () => document.body.toggleAttribute("hidden"),
  ]) {
    await page.evaluate(() => document.body.removeAttribute("style"));
    await button(page, "Listen").click();
    await expect.poll(() => tracks(page)).toContain("live");
    await page.evaluate(hide);
    await expect.poll(() => tracks(page)).not.toContain("live");
  }
});

test("a refusal, no microphone and plain HTTP are each named, and the fire burns on", async ({
  page,
  server,
}) => {
  for (const [site, refusal, message] of [
    [server.url, "NotAllowedError", "The microphone was refused"],
    [server.url, "NotFoundError", "No microphone was found"],
    [server.url.replace("127.0.0.1", "classroom.test"), "", "only to an https:// address"],
  ]) {
    for (const path of ["/doom", "/embed/doom"]) {
      await open(page, `${site}${path}?listen=mic`);
      await page.evaluate((name) => Object.assign(window, { refusal: name }).refusal, refusal);
      await button(page, "Listen").click();
      await expect(page.getByText(message)).toBeVisible();
      const step = await count(page);
      await expect.poll(() => count(page)).toBeGreaterThan(step);
    }
  }
});

test("an embed waits for a press too, except in OBS, where it shows no button", async ({ page }) => {
  await open(page, `/embed/doom?${FIRE}&fit=contain&listen=mic`);
  await expect(button(page, "Listen")).toBeVisible();
  expect(await tracks(page)).toEqual([]);
  await page.addInitScript(() => Object.assign(window, { obsstudio: {} }));
  await page.reload();
  await ready(page);
  await expectNotesToBurn(page);
  await expect(page.getByRole("button")).toHaveCount(0);
});

test("only the Doom fire's page and embed may ask for the microphone", async ({ request }) => {
  const allowed = [];
  for (const path of ["/", "/doom", "/doom/about", "/forest", "/embed/doom", "/embed/forest", "/embed.js"]) {
    const policy = (await request.get(path)).headers()["permissions-policy"];
    expect(policy).toMatch(/^camera=\(\), microphone=\((self)?\), geolocation=\(\)$/);
    if (policy.includes("self")) allowed.push(path);
  }
  expect(allowed).toEqual(["/doom", "/embed/doom"]);
});

const drop = (page, bytes, type) =>
  page.evaluate(
    ([base64, type]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(
        new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], "song", { type }),
      );
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    [bytes.toString("base64"), type],
  );

test("dropped music plays with the fire and moves it, and a broken file is named", async ({ page }) => {
  await watchSpeakers(page);
  await open(page, `/doom?${FIRE}`);
  await drop(page, Buffer.from("no music"), "audio/mpeg");
  await expect(page.getByText("cannot play that file")).toBeVisible();
  await drop(page, wav(30, lowThenHigh), "audio/wav");
  await expect(page.getByText("Playing your music")).toBeVisible();
  await expectNotesToBurn(page);
  for (const [press, isPlaying] of [
    ["Pause", false],
    ["Play", true],
    ["Stop", false],
  ]) {
    await button(page, press).click();
    await expect.poll(() => isHeard(page)).toBe(isPlaying);
  }
  await drop(page, wav(1, lowThenHigh), "audio/wav");
  await expect(page.getByText("Playing your music")).toBeVisible();
  await expect(page.locator(".listening")).toBeHidden();
  expect(await tracks(page)).toEqual([]);
});

test("an element's level holds until the next, and null ends it", async ({ page, host, server }) => {
  await host(
    `${script(server)}<doom-fire width="160" height="120" fit="contain" transparent style="width:480px"></doom-fire>`,
  );
  await ready(page);
  for (const [level, isTall] of [
    [0, false],
    [1, true],
    ["none", false],
    [null, true],
  ]) {
    await page.locator("doom-fire").evaluate((fire, it) => Object.assign(fire, { level: it }).level, level);
    const mean = async () => (await heights(page)).reduce((a, b) => a + b) / 2;
    // The first level swaps the element's code, and its canvas is empty meanwhile.
    await expect(async () => expect(isTall ? (await mean()) > 85 : (await mean()) < 70).toBe(true)).toPass();
  }
});

// Outside a package of modules, Node would take the file for CommonJS.
const meterScript = readFileSync("../crates/stage/sound/meter.js", "base64");
const { Meter } = await import(`data:text/javascript;base64,${meterScript}`);

/** What a meter makes of the lowest band, in a room with this hum, for notes of these decibels. */
function metered(hum, notes, sensitivity = 0.5) {
  const meter = new Meter();
  const read = (decibels, seconds) => {
    const spectrum = new Float32Array(512).fill(-200).fill(decibels, 2, 3);
    const levels = Array.from({ length: 60 * seconds }, () =>
      meter.read(spectrum, 46.875, 1 / 60, sensitivity),
    );
    return levels.at(-1)[0];
  };
  return [read(hum, 20), ...notes.map((note) => [read(hum, 0.4), read(note, 0.1)][1])];
}

test("the level adapts to a quiet or a loud room, and sensitivity lifts the softer sounds", () => {
  expect(metered(-200, [])).toEqual([0]);
  expect(metered(-80, [-55])).toEqual([0, 1]);
  expect(metered(-40, [-15])).toEqual([0, 1]);
  const [dull, usual, keen] = [0, 0.5, 1].map((it) => metered(-80, [-30, -42], it)[2]);
  expect([dull, usual > 0.2, keen > usual + 0.15]).toEqual([0, true, true]);
  // After a door has slammed, a soft voice comes to fill the flames again.
  const afterwards = metered(-80, [-10, ...Array(30).fill(-45)]);
  expect([afterwards[2], afterwards.at(-1)]).toEqual([0, 1]);
});
