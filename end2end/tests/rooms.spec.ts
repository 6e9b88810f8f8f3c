import { startServer } from "../support/server";
import {
  button,
  cellPoint,
  colourAt,
  control,
  count,
  open,
  picture,
  pictureHash,
  ready,
  set,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { Viewer } from "../support/viewer";

const LINK =
  "/forest?seed=1&width=80&height=48&growth=0.02&ignition=0.001&glow=0&palette=000000-010000-020000-030000";

async function hostRoom(page, link = LINK) {
  await open(page, link);
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/[2-9A-Z]{9}$/);
  await ready(page);
}

async function join(visitor, url, options = {}) {
  const page = await (await visitor(options)).newPage();
  await open(page, url);
  return page;
}

/** Pauses the room, and holds each page to a fresh snapshot of the server's grid. */
async function expectInStep(host, pages) {
  await button(host, "Pause").click();
  await expect(stage(host)).toHaveAttribute("data-paused");
  const truth = await new Viewer(host.url()).joined();
  for (const page of [host, ...pages]) {
    await expect(stage(page)).toHaveAttribute("data-step", String(truth.step));
    expect([...(await picture(page)).data.filter((_, at) => at % 4 === 0)]).toEqual([...truth.cells]);
  }
  truth.socket.close();
}

test("a room shows its code, and every viewer holds the server's grid, late or reconnected", async ({
  page,
  visitor,
  server,
}) => {
  await hostRoom(page);
  await expect(page.locator("[data-notice]")).toContainText("Other devices cannot join");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const pupil = await (await visitor(phone)).newPage();
  await pupil.goto(`${server.url}/room`);
  await pupil
    .getByLabel("Join a room")
    .fill((await page.locator(".code").innerText()).replaceAll("\n", "-").toLowerCase());
  await button(pupil, "Join").tap();
  await expect(page.getByText("2 here")).toBeVisible();
  await expect(control(pupil, "growth")).toHaveCount(0);

  // This guest's line first goes silent, as after a sleep, and later loses one update.
  const [dropped, lines] = [await (await visitor()).newPage(), []];
  await dropped.routeWebSocket(/socket/, (socket) => {
    const line = { lose: 0 };
    lines.push(line);
    socket.connectToServer().onMessage((message) => line.lose-- > 0 || socket.send(message));
  });
  await open(dropped, page.url());
  lines[0].lose = Infinity;
  await expect.poll(() => lines.length).toBe(2);
  await expect(dropped.locator(".badge")).toHaveText("Live");
  lines[1].lose = 1;
  await page.reload();
  await set(page, "wind", "left");
  await set(page, "width", "65");
  await expect.poll(async () => (await picture(pupil)).width).toBe(65);
  await expect.poll(() => count(pupil)).toBeGreaterThan(10);
  await expectInStep(page, [pupil, dropped, await join(visitor, page.url())]);
});

test("a tap flies a helicopter, whose tool changes every screen until the host locks it", async ({
  page,
  visitor,
}) => {
  await hostRoom(page, "/forest?seed=1&width=80&height=48&density=1&fires=0&paused=1");
  const guest = await join(visitor, page.url(), phone);
  await button(guest, "Firebreak").tap();
  const target = await cellPoint(guest, 30, 24);
  await guest.touchscreen.tap(...target);
  await expect.poll(async () => colourAt(await picture(page), 30, 24)).toBe("13150eff");
  const own = guest.locator(".helicopter.own");
  await expect(own).toHaveCSS("transition", "transform 0.05s linear");
  await expect.poll(async () => (await own.boundingBox()).x + 13).toBeCloseTo(target[0], -1);
  await button(page, "Lock the guests’ tools").click();
  await expect(guest.locator(".badge")).toHaveText("Live, tools locked");
  const [before, next] = [await pictureHash(page), await cellPoint(guest, 45, 24)];
  await guest.touchscreen.tap(...next);
  await expect.poll(async () => (await own.boundingBox()).x + 13).toBeCloseTo(next[0], -1);
  expect(await pictureHash(page)).toBe(before);
});

test("anyone can freeze their own view", async ({ page, visitor }) => {
  await hostRoom(page);
  const guest = await join(visitor, page.url());
  await button(guest, "Freeze my view").click();
  const [frozen, step] = [await pictureHash(guest), await count(page)];
  await expect.poll(() => count(page)).toBeGreaterThan(step + 10);
  expect(await pictureHash(guest)).toBe(frozen);
  await button(guest, "Freeze my view").click();
  await expectInStep(page, [guest]);
});

test("a refused setting is explained, and the control goes back", async ({ page }) => {
  await hostRoom(page);
  await set(page, "width", "4000");
  await expect(page.getByText("a room takes at most 150000 cells")).toBeVisible();
  await expect(control(page, "width")).toHaveValue("80");
});

test("after a restart, viewers keep the picture, and the host reopens the room in one click", async ({
  page,
  visitor,
  expectedErrors,
}) => {
  expectedErrors.push(/WebSocket connection/);
  await using before = await startServer();
  await hostRoom(page, before.url + LINK);
  const guest = await join(visitor, page.url());
  await set(page, "growth", "0.3");
  await expect.poll(() => count(guest, "trees")).toBeGreaterThan(0);
  await expectInStep(page, [guest]);
  const last = await pictureHash(guest);
  await before.stop();
  await expect(guest.locator("[data-notice]")).toContainText("The server has stopped");
  await using _after = await startServer("--addr", new URL(before.url).host);
  await page.reload();
  expect(await pictureHash(guest)).toBe(last);
  await button(page, "Reopen the room").click();
  await expect(guest.getByText("2 here")).toBeVisible();
  await expect(stage(guest)).toHaveAttribute("data-step", "0");
  await expect(control(page, "growth")).toHaveValue("0.3");
});

test("a page from another release is asked to reload", async ({ page }) => {
  await page.addInitScript(() => {
    window.WebSocket = class extends WebSocket {
      constructor(url) {
        super(url.replace(/\d+$/, "0"));
      }
    };
  });
  await page.goto("/room/ABCDEFGHJ");
  await expect(button(page, "Reload")).toBeVisible();
});
