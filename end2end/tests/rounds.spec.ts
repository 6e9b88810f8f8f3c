// A class fights one wildfire together.
import { bulletin, result, supplies } from "../support/challenge";
import { ask, Pupil } from "../support/pupil";
import { startServer } from "../support/server";
import {
  button,
  cellPoint,
  cellsAndScenery,
  control,
  count,
  drag,
  open,
  pictureHash,
  ready,
  set,
  stage,
} from "../support/stage";
import { expect, phone, test } from "../support/test";
import { swipe } from "../support/touch";

// A line down column 46 saves the town.
const LAND =
  "/wildfire?seed=1&land=plane&towns=1&fuel=2&fires=centre&wind-speed=10&width=80&height=80&cell=20&start=6&paused=1";
/** For tests that do not look at scenery, which is slow to paint on several pages at once. */
const PLAIN = `${LAND}&view=fuel`;

async function hostRoom(page, link = LAND) {
  await open(page, link);
  const before = await pictureHash(page);
  await button(page, "Open a room").click();
  await page.waitForURL(/\/room\/\w{9}$/);
  await ready(page);
  expect(await pictureHash(page)).toBe(before);
}

async function join(visitor, url, name, options = {}, prepare = async (_page) => {}) {
  const page = await (await visitor(options)).newPage();
  await prepare(page);
  await open(page, url);
  await control(page, "name").fill(name);
  await control(page, "name").press("Enter");
  await expect(page.locator(".roster .own")).toHaveText(`${name} (you)`);
  return page;
}

/** Starts a round and holds it, so that a slow machine has as long to draw as a fast one. */
async function startPaused(page) {
  await set(page, "speed", "1");
  await button(page, "Start").click();
  await button(page, "Pause").click();
  await set(page, "speed", "20");
}

const rounds = (page) => page.locator(".rounds tbody tr");

test("30 scripted pupils and three pages play a round through delay and dropped connections", async ({
  page,
  visitor,
}) => {
  test.slow();
  await hostRoom(page, PLAIN);
  const lines = [];
  const delayed = await join(visitor, page.url(), "<b>Zoë</b>", {}, (guest) =>
    guest.routeWebSocket(/socket/, (socket) => {
      const [line, server] = [{ isDead: false, socket }, socket.connectToServer()];
      lines.push(line);
      socket.onMessage((message) => setTimeout(() => line.isDead || server.send(message), 250));
      server.onMessage((message) => setTimeout(() => line.isDead || socket.send(message), 250));
    }),
  );
  const mobile = await join(visitor, page.url(), "Mo", phone);
  const pupils = await Promise.all(
    Array.from({ length: 30 }, (_, nth) => new Pupil(page.url(), 1 + nth, `Pupil ${nth}`).connect()),
  );
  await expect(page.getByText("33 here")).toBeVisible();
  await expect(button(mobile, "Ignite")).toBeDisabled();
  await startPaused(page);
  await expect(supplies(mobile).first()).toHaveText("160 m");
  await expect(mobile.locator(".goal")).toContainText("Rain comes at");

  // Eight pupils cut 8 cells each, and two pages the rest. The others drop their water far away.
  for (const [nth, pupil] of pupils.entries()) {
    if (nth % 3 === 0) pupil.socket.terminate();
    if (nth < 8)
      for (const order of [ask.cutFrom(46, 16 + 8 * nth), ask.cutTo(46, 23 + 8 * nth)]) pupil.send(order);
    else pupil.send(ask.drop(2 + 9 * (nth % 4), 2 + 9 * Math.floor((nth - 8) / 4)));
    if (nth % 3 === 0) await pupil.connect();
  }
  lines[0].isDead = true;
  await drag(delayed, [46, 0], [46, 7]);
  await swipe(mobile, [[await cellPoint(mobile, 46, 15), await cellPoint(mobile, 46, 8)]]);
  for (const guest of [delayed, mobile]) await expect(supplies(guest).first()).toHaveText("0 m");
  await mobile.touchscreen.tap(...(await cellPoint(mobile, 60, 60)));
  await expect(mobile.getByText("You have used your share of the firebreak.")).toBeVisible();
  await expect(supplies(page)).toHaveText(["3520 m", "10", /\d+/]);
  await button(page, "Play").click();
  await expect.poll(() => count(mobile)).toBeGreaterThan(100);
  await mobile.reload();

  await expect(bulletin(page)).toHaveText(
    /saved (\d+) of \1 houses, and lost 0. Doing nothing would have lost [1-9]/,
    {
      timeout: 90_000,
    },
  );
  await expect(page.locator(".deeds tbody tr")).toHaveCount(32);
  await expect(page.locator(".deeds tbody tr").first()).toHaveText(/^<b>Zoë<\/b>\s*160 m00$/);
  await expect(page.locator(".readout")).toContainText("the fire is out");
  for (const guest of [delayed, mobile]) {
    await expect(bulletin(guest)).toHaveText(await bulletin(page).innerText());
    await expect.poll(() => pictureHash(guest)).toBe(await pictureHash(page));
  }
  for (const pupil of pupils) pupil.socket.close();

  const [saved] = await rounds(page).getByRole("cell").allInnerTexts();
  await open(page, `${await page.getByRole("link", { name: "Round 1" }).getAttribute("href")}`);
  await button(page, "Run ahead").click();
  await expect(result(page, "Replay")).toHaveText([saved, "3520 m", "10"], { timeout: 30_000 });
});

test("a page whose cells have drifted finds that out, and is repaired", async ({ page, visitor }) => {
  await hostRoom(page, "/wildfire?challenge=daily&seed=20270228&view=fuel");
  const line = { spoils: false, spoilt: 0 };
  const guest = await join(visitor, page.url(), "Ada", {}, (tab) =>
    tab.routeWebSocket(/socket/, (socket) =>
      socket.connectToServer().onMessage((message) => {
        // Updates keep their numbers, but lose their edits.
        const text = Buffer.from(message).toString("latin1");
        const at = text.search(/1\.[\w-]+\.[\w-]+/);
        if (!line.spoils || message[0] !== 2 || at < 0) return socket.send(message);
        line.spoilt++;
        socket.send(
          Buffer.from(`${text.slice(0, at - 1)}\0${text.slice(at + text.charCodeAt(at - 1))}`, "latin1"),
        );
      }),
    ),
  );
  await startPaused(page);
  const [full] = await supplies(page).allInnerTexts();
  line.spoils = true;
  await drag(page, [20, 70], [60, 70]);
  await expect(supplies(page).first()).not.toHaveText(full);
  await expect
    .poll(async () => (await pictureHash(guest)) === (await pictureHash(page)) && line.spoilt > 0)
    .toBe(true);
});

test("the host renames a guest, and removes one, who stays out after a reload and in a new tab", async ({
  page,
  visitor,
}) => {
  await hostRoom(page, PLAIN);
  const guest = await join(visitor, page.url(), "Rude", phone);
  await button(page, "Rude").click();
  await expect(page.getByLabel("Rename this guest")).toBeFocused();
  await page.keyboard.type("Ben");
  await button(page, "Save").click();
  await expect(control(guest, "name")).toHaveValue("Ben");
  await page.getByLabel("Guests may use Ignite").click();
  await expect(page.getByLabel("Guests may use Ignite")).toBeChecked();
  await expect(button(guest, "Ignite")).toBeEnabled();
  await button(page, "Remove from the room").dblclick();
  for (const tab of [guest, await guest.context().newPage()]) {
    await tab.goto(page.url());
    await expect(tab.locator("[data-notice]")).toContainText("The host has removed you");
    await expect(stage(tab)).toBeHidden();
  }
  await expect(page.getByText("1 here")).toBeVisible();
});

test("after a restart and a reload, the room has its fire, its names and its earlier round", async ({
  page,
  visitor,
  expectedErrors,
}) => {
  test.slow();
  expectedErrors.push(/WebSocket connection/);
  await using before = await startServer();
  await hostRoom(page, before.url + LAND);
  await set(page, "rain", "20");
  const guest = await join(visitor, page.url(), "Ada");
  await set(page, "speed", "20");
  await button(page, "Start").dblclick();
  await expect(rounds(page)).toHaveCount(1, { timeout: 30_000 });
  await button(page, "Same fire again").click();
  await startPaused(page);
  await drag(guest, [46, 10], [46, 19]);
  await expect(supplies(guest).first()).toHaveText("1000 m");
  await expect(supplies(page).first()).toHaveText("1000 m");
  const seen = await cellsAndScenery(guest);
  await before.stop();
  await using _after = await startServer("--addr", new URL(before.url).host);
  await guest.reload();
  await page.reload();
  await page.waitForURL(/challenge=own/);
  await button(page, "Reopen the room").click();
  await expect(page.locator(".roster li")).toHaveText(["Yellow 1, host (you)", "Ada"], { timeout: 30_000 });
  await expect(rounds(guest)).toHaveCount(1);
  await expect(supplies(guest).first()).toHaveText("1000 m");
  await expect.poll(() => cellsAndScenery(guest)).toEqual(seen);
});
