import { once } from "node:events";
import { readPng, written } from "../support/files";
import { startProxy } from "../support/proxy";
import { startServer } from "../support/server";
import { expect, test } from "../support/test";
import { dial, issueRoom, say, Viewer } from "../support/viewer";

const BUSY = "seed=1&width=70&height=45&growth=0.03&ignition=0.002&spread=0.7&wind=left&speed=max";
const [GONE, REFUSED, OUTDATED, MISBEHAVED] = [4000, 4001, 4002, 4003];

async function openRoom(site, settings = BUSY) {
  const { url, cookie } = await issueRoom(site);
  return { url, cookie, host: await new Viewer(url, cookie, settings).joined() };
}

async function goesOn(viewer) {
  const step = viewer.step;
  await expect.poll(() => viewer.step).toBeGreaterThan(step + 2);
}

test("early, late and refreshed viewers hold exactly the grid of the room's link", async ({ server }) => {
  const { url, host } = await openRoom(server.url, `${BUSY}&start=300`);
  await expect.poll(() => host.step).toBeGreaterThan(305);
  const [late, refreshed] = await Promise.all([1, 2].map(() => new Viewer(url).joined()));
  refreshed.send(say.refresh);
  await goesOn(refreshed);
  host.send(say.configure(`${BUSY}&start=300&paused=1`));
  for (const viewer of [host, late, refreshed])
    await expect.poll(() => viewer.settings.get("paused")).toBe("1");
  const run = readPng(
    written(`/forest?${BUSY}&start=${host.step}&glow=0&palette=000000-010000-020000-030000`, "run.png"),
  );
  const cells = [...run.data.filter((_, at) => at % 4 === 0)];
  for (const viewer of [host, late, refreshed])
    expect([viewer.step, viewer.gaps, [...viewer.cells]]).toEqual([host.step, 0, cells]);
  expect(refreshed.snapshots).toBe(2);
});

test("a guest's host commands are refused, and bad messages end that socket alone", async ({ server }) => {
  const { url, cookie, host } = await openRoom(server.url);
  const guest = await new Viewer(url, cookie.replace(/.$/, "x"), "width=9").joined();
  for (const command of [say.configure("paused=1"), say.reset, say.lock]) guest.send(command);
  await expect.poll(() => guest.refusals).toEqual(Array(3).fill("Only the host can do that."));
  for (const messages of [[[99]], [[2, 1]], [Array(5000).fill(3)], Array(200).fill(say.fly(1, 1, 0))]) {
    const rude = await new Viewer(url).joined();
    for (const message of messages) rude.send(message);
    expect((await rude.closed)[0]).toBe(MISBEHAVED);
  }
  await goesOn(guest);
  expect([host.snapshots, host.gaps, host.helicopters.size]).toEqual([1, 0, 2]);
});

test("a helicopter flies at a finite speed and then uses its tool, unless tools are locked", async ({
  server,
}) => {
  const { url, host } = await openRoom(server.url, "width=60&height=60&density=0&paused=1");
  const guest = await new Viewer(url).joined();
  const places = [];
  guest.socket.on("message", () => places.push(guest.helicopters.get(2)));
  guest.send(say.fly(5, 55, 1));
  await expect.poll(() => host.cells[55 * 60 + 5]).toBe(1);
  const hops = places.slice(1).map(({ x, y }, nth) => Math.hypot(x - places[nth].x, y - places[nth].y));
  expect(Math.max(...hops)).toBeCloseTo(1, 0);
  host.send(say.lock);
  host.send(say.fly(6, 55, 2));
  await expect.poll(() => host.cells[55 * 60 + 5]).toBe(0);
  guest.send(say.fly(5, 55, 1));
  await expect.poll(() => guest.refusals).toEqual(["The host has locked the tools."]);
});

test("a stalled viewer delays nobody, and comes back by a snapshot", async ({ server }) => {
  const { url, host } = await openRoom(
    server.url,
    "width=100&height=80&growth=1&ignition=1&humidity=0&speed=max",
  );
  const stalled = await new Viewer(url).joined();
  stalled.socket.pause();
  await expect.poll(() => host.step, { timeout: 40_000 }).toBeGreaterThan(stalled.step + 220);
  stalled.socket.resume();
  await expect.poll(() => stalled.snapshots).toBeGreaterThan(1);
  expect([host.gaps, stalled.gaps]).toEqual([0, 0]);
});

test("other origins, other versions and unknown codes are turned away", async ({ server }) => {
  const { url } = await issueRoom(server.url);
  expect((await once(dial(url, { origin: "http://localhost:1" }), "error"))[0].message).toContain("403");
  expect(await new Viewer(url, "", undefined, 0).closed).toEqual([
    OUTDATED,
    expect.stringContaining("Reload"),
  ]);
  expect((await new Viewer(url, "", BUSY).closed)[0]).toBe(GONE);
});

test("each limit has a clear refusal, and leaves rooms in use alone", async () => {
  const limits = [
    "--max-rooms=2",
    "--max-room-viewers=2",
    "--max-viewers=4",
    "--max-room-cells=5000",
    "--max-total-cells=7000",
  ];
  await using server = await startServer(...limits);
  const { url, host } = await openRoom(server.url);
  await expect(openRoom(server.url, "width=99&height=99")).rejects.toThrow(
    `${REFUSED},width × height is 9801`,
  );
  await expect(openRoom(server.url, "width=9&start=2001")).rejects.toThrow("start takes at most 2000");
  await expect(openRoom(server.url, "width=70&height=70")).rejects.toThrow("busy with other rooms");
  const second = await openRoom(server.url);
  host.send(say.configure("width=70&height=70"));
  await expect.poll(() => host.refusals).toEqual([expect.stringContaining("busy with other rooms")]);
  await expect(openRoom(server.url, "width=8&height=8")).rejects.toThrow("limit of 2 rooms");
  await new Viewer(url).joined();
  await expect(new Viewer(url).joined()).rejects.toThrow("takes 2 viewers");
  await new Viewer(second.url).joined();
  await expect(new Viewer(second.url).joined()).rejects.toThrow("limit of 4 viewers");
  await goesOn(host);
});

test("two hundred viewers share one address", async ({ server }) => {
  const { url, host } = await openRoom(server.url, "width=16&height=16");
  const guests = await Promise.all(Array.from({ length: 200 }, () => new Viewer(url).joined()));
  await expect.poll(() => host.helicopters.size).toBe(201);
  for (const guest of guests) guest.socket.close();
  await expect.poll(() => host.helicopters.size).toBe(1);
});

test("an empty room stops, and empty or untouched ones expire", async () => {
  await using server = await startServer("--room-empty-timeout=4", "--room-idle-timeout=5");
  const [left, untouched] = [await openRoom(server.url), await openRoom(server.url)];
  left.host.socket.close();
  await expect.poll(() => untouched.host.step, { intervals: [50] }).toBeGreaterThan(left.host.step + 20);
  const back = await new Viewer(left.url).joined();
  expect(back.step).toBeLessThan(left.host.step + 10);
  back.socket.close();
  expect((await untouched.host.closed)[0]).toBe(GONE);
  await new Promise((done) => setTimeout(done, 1500));
  await expect(new Viewer(left.url).joined()).rejects.toThrow(String(GONE));
});

test("--max-rooms 0 turns rooms off", async ({ page }) => {
  await using server = await startServer("--max-rooms=0");
  await page.goto(`${server.url}/forest`);
  await expect(page.getByText("Open a room")).toBeHidden();
  await page.goto(`${server.url}/room`);
  await expect(page.locator("[data-notice]")).toContainText("turned off");
  expect((await fetch(`${server.url}/room`, { method: "POST" })).status).toBe(405);
});

test("two processes behind the manual's nginx share the rooms between them", async ({ visitor }) => {
  await using first = await startServer();
  await using second = await startServer();
  await using proxy = await startProxy([first, second], test.info().outputPath());
  const context = await visitor({ ignoreHTTPSErrors: true });
  const [host, guest] = [
    await context.newPage(),
    await (await visitor({ ignoreHTTPSErrors: true })).newPage(),
  ];
  const homes = new Set();
  for (let rooms = 0; homes.size < 2 && rooms < 20; rooms++) {
    await host.goto(`${proxy.url}/room`);
    await host.getByRole("button", { name: "Open a room" }).click();
    await expect(host.getByText("1 here")).toBeVisible();
    await guest.goto(host.url());
    await expect(host.getByText("2 here")).toBeVisible();
    const direct = new Viewer(first.url + new URL(host.url()).pathname);
    homes.add(
      await direct.joined().then(
        () => "first",
        () => "second",
      ),
    );
  }
  expect(homes.size).toBe(2);
});
