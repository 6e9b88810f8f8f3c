import { startServer } from "../support/server";
import {
  button,
  cellPoint,
  cellsAndScenery,
  colourAt,
  control,
  count,
  drag,
  open,
  picture,
  pictureHash,
  ready,
  set,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";
import { Viewer } from "../support/viewer";

const LINK =
  "/forest?seed=1&width=80&height=48&growth=0.02&ignition=0.001&glow=0&palette=000000-010000-020000-030000";
/** For tests that do not look at scenery, which is slow to paint on several pages at once. */
const PLAIN = `${LINK}&view=cells`;

async function hostRoom(page, link = LINK) {
  await open(page, link);
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/[2-9A-Z]{9}$/);
  await ready(page);
  await button(page, "Start").click();
  if (link.includes("paused=1")) await button(page, "Pause").click();
}

async function join(visitor, url, options = {}) {
  const page = await (await visitor(options)).newPage();
  await open(page, url);
  return page;
}

/** The host reloads and changes the forest, and the guest sees the new one run. */
async function reloadAndChange(host, guest) {
  await host.reload();
  await set(host, "wind", "left");
  await set(host, "width", "65");
  await expect.poll(async () => (await picture(guest)).width).toBe(65);
  await expect.poll(() => count(guest)).toBeGreaterThan(10);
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

test("a room shows its code, and every viewer holds the server's grid, early or late", async ({
  page,
  visitor,
  server,
}) => {
  await hostRoom(page, PLAIN);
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
  await reloadAndChange(page, pupil);
  await expectInStep(page, [pupil, await join(visitor, page.url())]);
});

test("a guest whose line drops comes back to the server's grid", async ({ page, visitor }) => {
  await hostRoom(page, PLAIN);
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
  await reloadAndChange(page, dropped);
  await expectInStep(page, [dropped]);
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
  await expect(guest.getByText("The host has paused the fire.")).toBeVisible();
  const [before, next] = [await cellsAndScenery(page), await cellPoint(guest, 45, 24)];
  await guest.touchscreen.tap(...next);
  await expect.poll(async () => (await own.boundingBox()).x + 13).toBeCloseTo(next[0], -1);
  expect(await cellsAndScenery(page)).toEqual(before);
  await expect(button(guest, "Water")).toBeDisabled();
  await expect(guest.locator("[data-notice]")).toContainText("locked the tools");
});

test("anyone can freeze their own view", async ({ page, visitor }) => {
  await hostRoom(page);
  const guest = await join(visitor, page.url());
  await button(guest, "Freeze my view").click();
  const [frozen, step] = [await cellsAndScenery(guest), await count(page)];
  await expect.poll(() => count(page)).toBeGreaterThan(step + 10);
  expect(await cellsAndScenery(guest)).toEqual(frozen);
  await expect(guest.locator(".badge")).toContainText("Press “Freeze my view”");
  await join(visitor, page.url());
  await expect(guest.getByText("3 here")).toBeVisible();
  await button(guest, "Freeze my view").click();
  await expectInStep(page, [guest]);
});

test("a refused setting is explained, and the control goes back", async ({ page }) => {
  await hostRoom(page, PLAIN);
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
  await button(page, "Lock the guests’ tools").click();
  await expectInStep(page, [guest]);
  await button(guest, "Full screen").click();
  const last = await cellsAndScenery(guest);
  await before.stop();
  await expect(guest.locator("[data-notice]")).toContainText("The server has stopped");
  await guest.locator("[data-notice] p").click({ timeout: 2000 });
  await set(page, "growth", "0.5");
  await expect(page.getByText("that has changed nothing")).toBeVisible();
  await expect(control(page, "growth")).toHaveValue("0.3");
  await button(page, "Reopen the room").click();
  await expect(page.getByText("It cannot be reached yet")).toBeVisible();
  const [address, later] = [page.url(), await page.context().newPage()];
  await page.close();
  await using _after = await startServer("--addr", new URL(before.url).host);
  await later.goto(address);
  expect(await cellsAndScenery(guest)).toEqual(last);
  await button(later, "Reopen the room").click();
  await expect(guest.locator(".roster li:not(.own)")).toHaveText(/, host$/);
  await expect(guest.locator(".roster .own")).toHaveText("Sky 2 (you)");
  await expect(guest.locator(".badge.live")).toBeVisible();
  await expect.poll(() => cellsAndScenery(guest)).toEqual(last);
  await expect(guest.locator(".badge")).toHaveText("Live, tools locked");
  await expect(control(later, "growth")).toHaveValue("0.3");
});

test("a reload keeps a person's name and tool, and the host's pixel size is the host's", async ({
  page,
  visitor,
}) => {
  await hostRoom(page, `${LINK}&scale=30&speed=200`);
  await expect(page.getByText("A room runs at 20")).toBeVisible();
  const guest = await join(visitor, page.url(), phone);
  await expect(stage(guest)).not.toHaveAttribute("data-cropped");
  await expect(guest.getByText("Tap to fly there")).toBeInViewport();
  await expect(guest.getByRole("img", { name: "QR code" })).toBeHidden();
  await button(guest, "Plant").tap();
  await guest.reload();
  await expect(guest.locator(".roster .own")).toHaveText("Sky 2 (you)");
  await expect(button(guest, "Plant")).toHaveAttribute("aria-pressed", "true");
  await expect(page.getByText("2 here")).toBeVisible();
});

test("quick clicks all land, a drag cuts a line, and a held key keeps flying", async ({ page }) => {
  await hostRoom(page, "/forest?seed=1&width=80&height=48&density=1&fires=0&paused=1&view=cells");
  await button(page, "Firebreak").click();
  const clicked = [10, 70, 25, 55].map((x) => [x, 6]);
  for (const cell of clicked) await page.mouse.click(...(await cellPoint(page, ...cell)));
  await drag(page, [10, 30], [40, 40], [70, 30]);
  const line = Array.from({ length: 58 }, (_, nth) => [10 + nth, Math.round(40 - Math.abs(30 - nth) / 3)]);
  const standing = async () => {
    const cells = await picture(page);
    return [...clicked, ...line].filter((cell) => colourAt(cells, ...cell) !== "13150eff");
  };
  await expect.poll(standing).toEqual([]);
  expect(colourAt(await picture(page), 40, 6)).not.toBe("13150eff");
  const [left] = await cellPoint(page, 20, 0);
  const holdAndLook = () => page.keyboard.down("a").then(() => page.locator(".helicopter").boundingBox());
  await expect.poll(async () => (await holdAndLook()).x, { intervals: [60] }).toBeLessThan(left);
});

test("a forest too large for a room says so, and can be made to fit", async ({ page }) => {
  await open(page, "/forest?width=512&height=512&paused=1");
  await expect(button(page, "Open a room")).toBeDisabled();
  await expect(page.getByText("The nearest forest that fits is 387 × 387")).toBeVisible();
  await button(page, "Make it fit a room").click();
  await button(page, "Open a room").click();
  await expect(page.getByText("1 here")).toBeVisible();
});

test("a guest is told the forest's goal, and whether it was met", async ({ page, visitor }) => {
  await hostRoom(
    page,
    "/forest?seed=1&width=8&height=8&density=1&fires=left&growth=0&ignition=0&goal=70&paused=1&speed=1",
  );
  const guest = await join(visitor, page.url());
  await expect(guest.getByText("save 70% of the trees")).toBeVisible();
  await expect(button(guest, "Firebreak")).toHaveAttribute("aria-pressed", "true");
  await button(guest, "Plant").click();
  await guest.reload();
  await ready(guest);
  await expect(button(guest, "Plant")).toHaveAttribute("aria-pressed", "true");
  await set(page, "speed", "20");
  await button(page, "Play").click();
  await expect(guest.getByText("0% of the trees are left. The goal was 70%.")).toBeVisible();
});

test("a room that is refused is tried again as it is corrected", async ({ page }) => {
  await using small = await startServer("--max-total-cells=1000");
  await open(page, small.url + LINK);
  await button(page, "Open a room").click();
  await expect(page.getByText("Choose a smaller forest")).toBeVisible();
  await set(page, "width", "20");
  await expect(page.getByText("1 here")).toBeVisible();
});

test("pressed before the page is live, the button still gives a fresh seed", async ({ visitor }) => {
  const page = await (await visitor({ javaScriptEnabled: false })).newPage();
  await page.goto("/forest");
  await page.locator("form button").first().click();
  await expect(page).toHaveURL(/\/room\/\w{9}\?.*seed=[1-9]/);
});

test("a code that no room has is kept in a box to check, with no invitation", async ({ page }) => {
  await page.goto("/room/ABCDEFGHJ");
  await expect(page.locator("[data-notice]")).toContainText("Check the code");
  await expect(page.getByLabel("The room’s code")).toHaveValue("ABCDEFGHJ");
  await expect(page.getByRole("img", { name: "QR code" })).toBeHidden();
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

test("people are listed once and in order, as they leave and return", async ({ page, visitor }) => {
  await hostRoom(page, PLAIN);
  const guest = await join(visitor, page.url());
  await expect(guest.getByText("2 here")).toBeVisible();
  const room = page.url();
  await page.goto("/room");
  await expect(guest.getByText("1 here")).toBeVisible();
  await expect(guest.locator(".roster li")).toHaveText(["Sky 2 (you)"]);
  await expect(guest.locator(".helicopter")).toHaveCount(1);
  await page.goto(room);
  for (const screen of [page, guest])
    await expect(screen.locator(".roster li")).toHaveText([/^Yellow 1/, /^Sky 2/]);
});

test("a guest's upright drag cuts a line to its very end, zoomed in too, and scrolls nothing", async ({
  page,
  visitor,
}) => {
  await hostRoom(page, "/forest?seed=1&width=80&height=48&density=1&fires=0&growth=0&ignition=0&view=cells");
  const guest = await join(visitor, page.url(), phone);
  await button(guest, "Firebreak").tap();
  for (const x of [20, 32]) {
    await swipe(guest, [[await cellPoint(guest, x, 31), await cellPoint(guest, x, 15)]]);
    // The tool reaches 2.8 cells beyond the finger.
    await expect.poll(async () => colourAt(await picture(page), x, 13)).toBe("13150eff");
    expect(await guest.evaluate(() => scrollY)).toBe(0);
    await button(guest, "Zoom in").tap();
  }
});

test("a room opens on the forest's own firebreaks and scars, which a latecomer and a reload have too", async ({
  page,
  visitor,
}) => {
  await open(page, "/forest?seed=1&width=80&height=48&growth=0.002&fires=3&paused=1");
  for (let step = 0; step < 12; step++) await button(page, "Step").click();
  await button(page, "Firebreak").click();
  await drag(page, [10, 30], [70, 30]);
  const cut = await pictureHash(page);
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/\w{9}$/);
  await ready(page);
  expect(await pictureHash(page)).toBe(cut);
  const guest = await join(visitor, page.url());
  await button(page, "Start").click();
  await expect.poll(() => count(guest)).toBeGreaterThan(20);
  await button(page, "Pause").click();
  await expect(stage(guest)).toHaveAttribute("data-paused");
  const seen = await cellsAndScenery(guest);
  await guest.reload();
  await ready(guest);
  await expect.poll(() => cellsAndScenery(guest)).toEqual(seen);
});
