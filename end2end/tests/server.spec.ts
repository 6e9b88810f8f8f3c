import { once } from "node:events";
import { get } from "node:http";
import { connect } from "node:net";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { kindling, startServer } from "../support/server";
import { expect, test } from "../support/test";

async function raw(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  return {
    status: response.statusCode,
    headers: response.headers,
    body: Buffer.concat(await response.toArray()),
  };
}

test("assets are negotiated, and cached for good; pages are compressed and never cached", async ({
  server,
}) => {
  const page = await raw(`${server.url}/doom`, { "accept-encoding": "gzip" });
  expect(page.headers["cache-control"]).toBe("no-cache");
  const wasm = server.url + String(gunzipSync(page.body)).match(/\/assets\/[0-9a-f]{16}\/\w+\.wasm/)[0];
  const plain = await raw(wasm);
  expect(plain.headers).toMatchObject({ "content-type": "application/wasm", vary: "accept-encoding" });
  expect(plain.headers["cache-control"]).toContain("immutable");
  for (const [accepted, decode] of [
    ["gzip, br", brotliDecompressSync],
    ["br;q=0, gzip", gunzipSync],
  ]) {
    expect(decode((await raw(wasm, { "accept-encoding": accepted })).body).equals(plain.body)).toBe(true);
  }
  const missing = await raw(`${wasm}x`);
  expect([missing.status, missing.headers["cache-control"]]).toEqual([404, "no-cache"]);
});

test("pages carry a strict policy and the usual headers", async ({ server }) => {
  const { headers } = await raw(`${server.url}/forest`);
  expect(headers["content-security-policy"]).toMatch(/^default-src 'none';.*frame-ancestors 'none'/);
  expect(headers["content-security-policy"]).not.toMatch(/'unsafe-|\*/);
  expect(headers["x-content-type-options"]).toBe("nosniff");
});

test("oversized links, headers and bodies are refused", async ({ server, request }) => {
  expect((await raw(`${server.url}/doom?${"a".repeat(9000)}`)).status).toBe(414);
  expect((await raw(`${server.url}/doom`, { cookie: "a".repeat(40_000) })).status).toBe(431);
  expect((await request.post("/doom", { data: "a".repeat(5000) })).status()).toBe(413);
  expect((await raw(`${server.url}/healthz`)).status).toBe(200);
});

test("a client that never finishes its request is dropped", async ({ server }) => {
  const socket = connect(Number(new URL(server.url).port), "127.0.0.1");
  socket.write("GET /doom HTTP/1.1\r\nHost: a");
  expect(String(Buffer.concat(await socket.toArray()))).not.toContain("200");
});

test("--public-url names the site, and SIGTERM stops it cleanly", async () => {
  await using server = await startServer("--public-url", "https://fire.example.org/");
  const { body, headers } = await raw(`${server.url}/doom`);
  expect(String(body)).toContain('href="https://fire.example.org/doom"');
  expect(headers["strict-transport-security"]).toContain("max-age");
  expect(await server.stop()).toBe(0);
});

test("a taken port gets a sentence saying what to do", ({ server }) => {
  const { status, stderr } = kindling([], { KINDLING_ADDR: new URL(server.url).host });
  expect([status, stderr]).toEqual([1, expect.stringMatching(/already in use.*--addr/)]);
});
