// The server under a sub-path, which --public-url gives.
import { freePort } from "../support/ports";
import { startServer } from "../support/server";
import { button, copied, open, ready, share } from "../support/stage";
import { expect, test } from "../support/test";

test("pages, links, workers, embeds and rooms all stay under it", async ({ page, context, visitor }) => {
  const host = `127.0.0.1:${await freePort()}`;
  await using server = await startServer("--addr", host, "--public-url", `http://${host}/class/fire/`);
  expect(server.url).toBe(`http://${host}/class/fire`);
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  page.on("websocket", (socket) => requested.push(socket.url().replace("ws", "http")));
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);

  await open(page, server.url);
  await page.getByRole("link", { name: "Lab", exact: true }).first().click();
  await expect(page.locator(".readout")).toHaveText(/^(\d+) of \1 /);
  await page.getByRole("link", { name: "Forest", exact: true }).click();
  await ready(page);
  expect(await copied(page, "Copy link")).toContain(`${server.url}/forest?seed=`);
  await share(page);
  await expect(page.frameLocator("iframe").locator("[data-ready]")).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Open a room").click();
  await expect(page.getByText("1 here")).toBeVisible();
  const guest = await (await visitor()).newPage();
  await guest.goto(await page.locator(".invitation a").getAttribute("href"));
  await expect(page.getByText("2 here")).toBeVisible();
  expect(requested.filter((url) => url.startsWith("http") && !url.startsWith(server.url))).toEqual([]);
});
