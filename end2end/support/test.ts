// Playwright's `test`, with the site served, and failing on any console error.
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { startFileHost } from "./file-host";
import { type Site, startServer } from "./server";

interface Fixtures {
  /** Console errors that this test brings about on purpose. */
  expectedErrors: RegExp[];
  /** Opens another visitor's browser. */
  visitor: (
    options?: Parameters<import("@playwright/test").Browser["newContext"]>[0],
  ) => Promise<BrowserContext>;
}

/** A test's paths are those of the site, which may be under a sub-path of its host. */
function keepWithin(site: Site, page: Page): void {
  const goto = page.goto.bind(page);
  page.goto = (link, options) => goto(link.startsWith("/") ? site.url + link : link, options);
}

export const test = base.extend<Fixtures, { server: Site }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the fixtures wanted from the pattern.
    async ({}, use, { project }) => {
      await using server = await (project.name === "static" ? startFileHost() : startServer());
      await use(server);
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server.url),
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  expectedErrors: ({}, use) => use([]),
  visitor: [
    async ({ browser, context, expectedErrors, server }, use) => {
      const errors: string[] = [];
      const watch = (watched: BrowserContext): BrowserContext =>
        watched
          .on("page", (page) => keepWithin(server, page))
          .on("weberror", (error) => errors.push(String(error.error().stack)))
          .on("console", (message) => message.type() === "error" && errors.push(message.text()));
      const others: BrowserContext[] = [];
      watch(context);
      await use(async (options) => {
        const other = watch(await browser.newContext(options));
        others.push(other);
        return other;
      });
      await Promise.all(others.map((other) => other.close()));
      expect(errors.filter((error) => !expectedErrors.some((allowed) => allowed.test(error)))).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };

export const phone = {
  viewport: { width: 360, height: 740 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 3,
};
