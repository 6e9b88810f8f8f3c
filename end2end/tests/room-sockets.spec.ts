// Rooms over real sockets. Their limits, timeouts and commands are tested in server/tests.
import { readPng, written } from "../support/files";
import { startProxy } from "../support/proxy";
import { startServer } from "../support/server";
import { expect, test } from "../support/test";
import { issueRoom, say, Viewer } from "../support/viewer";

const BUSY = "seed=1&width=70&height=45&growth=0.03&ignition=0.002&spread=0.7&wind=left&speed=max";

test("early, late and refreshed viewers hold exactly the grid of the room's link", async ({ server }) => {
  const { url, cookie } = await issueRoom(server.url);
  const host = await new Viewer(url, cookie, `${BUSY}&start=300`).joined();
  await expect.poll(() => host.step).toBeGreaterThan(305);
  const [late, refreshed] = await Promise.all([1, 2].map(() => new Viewer(url).joined()));
  refreshed.send(say.refresh);
  const refreshedAt = refreshed.step;
  await expect.poll(() => refreshed.step).toBeGreaterThan(refreshedAt + 2);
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

test("--max-rooms 0 hides the button that opens a room", async ({ page }) => {
  await using server = await startServer("--max-rooms=0");
  await page.goto(`${server.url}/forest`);
  await expect(page.getByText("Open a room")).toBeHidden();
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

test("behind the manual's nginx, a room never moves to the other process while its own restarts", async ({
  visitor,
}) => {
  await using first = await startServer();
  await using second = await startServer("--max-rooms=0");
  await using proxy = await startProxy([first, second], test.info().outputPath());
  const { request } = await visitor({ ignoreHTTPSErrors: true });
  const status = async (path) => (await request.get(proxy.url + path)).status();
  // Only the first process has rooms, so a 200 shows that a code is its own.
  let room = "";
  for (const last of "23456789ABCDEFGHJKMN")
    if ((await status(`/room/ABCDEFGH${last}`)) === 200) room = `/room/ABCDEFGH${last}`;
  await first.stop();
  expect([await status(room), await status("/doom"), await status("/forest")]).toEqual([502, 200, 200]);
  await using _again = await startServer("--addr", new URL(first.url).host);
  expect(await status(room)).toBe(200);
});
