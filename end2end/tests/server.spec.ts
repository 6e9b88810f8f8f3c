// What only the real binary shows. The other tests of HTTP are in server/tests.
import { once } from "node:events";
import { get } from "node:http";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { kindling, startServer } from "../support/server";
import { expect, test } from "../support/test";

/** The body as it was sent, which `fetch` would decode. */
async function rawBody(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  expect(response.statusCode).toBe(200);
  return Buffer.concat(await response.toArray());
}

test("a page's WebAssembly is embedded, and is the same in every encoding", async ({ server }) => {
  const page = await rawBody(`${server.url}/doom`);
  const wasm = server.url + String(page).match(/\/assets\/[0-9a-f]{16}\/[\w-]+\.wasm/)[0];
  const plain = await rawBody(wasm);
  for (const [accepted, decode] of [
    ["gzip, br", brotliDecompressSync],
    ["br;q=0, gzip", gunzipSync],
  ]) {
    expect(decode(await rawBody(wasm, { "accept-encoding": accepted })).equals(plain)).toBe(true);
  }
});

test("SIGTERM stops the server cleanly", async () => {
  await using server = await startServer();
  await rawBody(`${server.url}/doom`);
  expect(await server.stop()).toBe(0);
});

test("a taken port gets a sentence saying what to do", ({ server }) => {
  const { status, stderr } = kindling([], { KINDLING_ADDR: new URL(server.url).host });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/already in use.*--addr/)]);
});
