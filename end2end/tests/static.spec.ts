// What only the exported site does. The project "static" also runs the tests tagged @static against it.
import { PAGES } from "../support/pages";
import { startServer } from "../support/server";
import {
  button,
  control,
  expectInLink,
  holdBackCode,
  open,
  ready,
  set,
  share,
  stage,
  unfold,
} from "../support/stage";
import { expect, test } from "../support/test";

test("every address in every page is under the sub-path, and has its file", async ({ page, server }) => {
  const addresses = new Set();
  for (const path of PAGES) {
    await page.goto(path);
    // These two have no island.
    if (!["/room", "/doom/examples"].includes(path))
      await expect(page.locator("html")).toHaveAttribute("data-awake");
    await unfold(page);
    const named = await page.evaluate(() =>
      [...document.querySelectorAll("[href], [src], [srcset], [action], [property='og:image']")].map(
        (it) => new URL(it.href || it.src || it.srcset || it.action || it.content, location).href,
      ),
    );
    for (const address of named.filter((it) => it.startsWith("http://127.0.0.1")))
      addresses.add(address.split(/[?#]/)[0]);
  }
  expect(addresses.size).toBeGreaterThan(25);
  for (const address of addresses) {
    expect(address).toContain(`${server.url}/`);
    expect((await fetch(address, { redirect: "manual" })).status, address).toBe(200);
  }
});

test("the security policy travels in the pages", async ({ page, expectedErrors }) => {
  expectedErrors.push(/Content Security Policy/);
  for (const path of ["/doom", "/embed/doom"]) {
    await open(page, path);
    const hasRun = await page.evaluate(() => {
      document.body.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
      return "ran" in window;
    });
    expect(hasRun, path).toBe(false);
  }
});

test("rooms say that they need the server, from a room's link too", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.goto("/room/ABCDEF234", { waitUntil: "commit" });
  await expect(page.locator("[data-notice]")).toContainText("Rooms need the Kindling server");
  await open(page, "/forest");
  await expect(button(page, "Open a room")).toHaveCount(0);
});

test("a site that is not where it was exported for says so", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  await page.route("**/assets/**", (route) => route.fulfill({ status: 404 }));
  await page.goto("/doom");
  await expect(page.locator("[data-notice]")).toContainText("made for /class/fire/");
});

test("an address as people type it finds its page", async ({ page, expectedErrors }) => {
  expectedErrors.push(/404/);
  for (const path of ["/Forest", "/forest.", "/forest%E2%80%8B", "/forest/index.html"]) {
    await page.goto(`${path}?density=0.6&#038;paused=1`, { waitUntil: "commit" });
    await expect(page).toHaveURL(/\/class\/fire\/forest\/\?seed=.*density=0.6.*paused=1/);
  }
});

test("a link never shows the opening's picture, and its notice goes when it is put right", async ({
  page,
}) => {
  const release = await holdBackCode(page);
  await page.goto("/doom?text=Hello&wind=gale");
  await expect(stage(page).locator("img")).toBeHidden();
  release();
  await ready(page);
  await expect(page).toHaveTitle("Hello · Kindling");
  await expect(control(page, "text")).toHaveValue("Hello");
  await expect(page.locator("[data-notice]")).toContainText("wind cannot be “gale”");
  await set(page, "wind", "2");
  await expectInLink(page, "wind", "2");
  await expect(page.locator("[data-notice]")).toHaveCount(0);
});

test("an embed burns where its host answers with the download, as GitHub Pages does", async ({ page }) => {
  await open(page, "/embed/forest.html?width=20&height=10&paused=1");
  await expect(stage(page).locator("canvas").first()).toHaveAttribute("width", "20");
});

// The one line that a file host adds, beside the element's snippet.
const HOST_CAVEAT = /^ *- paragraph: The iframe works on any site\. The element does only if .*\n/m;

// A control that read the form only once would keep the value that the page was made with.
for (const link of [
  "/doom?seed=1&palette=000-f00-ff0&text=Hi&text-mode=rise&lit=0&wind=3&transparent=1&source=torch&paused=1",
  "/forest?seed=1&palette=111-222-333-444&view=cells&wind=up&growth=0.5&wrap=1&width=500&paused=1",
  "/wildfire?seed=1&view=fuel&units=us&fuel=4&land=plane&wind-to=200&paused=1",
  "/wildfire?challenge=embers&seed=1&paused=1",
  "/lab/percolation?seed=1&size=16&trials=5&vary=spread&neighbours=8",
  "/lab/fire-sizes?seed=1&size=32&strikes=500&warmup=0&fit-to=50",
]) {
  test(`${link} reads as it does on the server`, async ({ page, context }) => {
    await using server = await startServer("--max-rooms", "0");
    const served = await context.newPage();
    await served.goto(server.url + link);
    await page.goto(link);
    const reading = async (shown) => {
      await expect(shown.locator("html")).toHaveAttribute("data-awake");
      await unfold(shown);
      if (!link.startsWith("/lab")) await share(shown);
      await expect(shown.locator(".offers").getByText("…")).toHaveCount(0);
      const tree = await shown.locator("main").ariaSnapshot();
      return tree.replace(/http:\/\/[\d.:]+|\/class\/fire/g, "").replace(/\/(?=\?|$)/gm, "");
    };
    await expect(async () => {
      const [exported, expected] = [await reading(page), await reading(served)];
      expect(HOST_CAVEAT.test(exported)).toBe(link.startsWith("/doom"));
      expect(exported.replace(HOST_CAVEAT, "")).toBe(expected);
    }).toPass({ timeout: 30_000 });
  });
}
