// Playwright's `test`, with somebody else's site to put a fire on.
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Site } from "./server";
import { test as base } from "./test";

/** Shows some HTML from a second origin. */
type Host = (body: string, headers?: Record<string, string>) => Promise<unknown>;

export const test = base.extend<{ host: Host }>({
  host: async ({ page }, use) => {
    let [html, extra] = ["", {}];
    const other = createServer((_, response) =>
      response.writeHead(200, { "content-type": "text/html; charset=utf-8", ...extra }).end(html),
    );
    await once(other.listen(0, "127.0.0.1"), "listening");
    await use((body, headers = {}) => {
      const margin = "content-security-policy" in headers ? "" : ' style="margin:0"';
      [html, extra] = [`<!DOCTYPE html><link rel="icon" href="data:,"><body${margin}>${body}`, headers];
      return page.goto(`http://localhost:${(other.address() as AddressInfo).port}`);
    });
    other.close().closeAllConnections();
  },
});

export const script = (server: Site): string =>
  `<script type="module" src="${server.url}/embed.js"></script>`;
