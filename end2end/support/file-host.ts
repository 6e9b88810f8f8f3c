// The exported site, under a sub-path of a host that only serves files.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { startNginx } from "./nginx";
import { freePort } from "./ports";
import { binary, type Site } from "./server";

/** Like GitHub Pages, it shows 404.html for a missing file, and lets any site read the others. */
export async function startFileHost(): Promise<Site> {
  const [folder, port] = [mkdtempSync(`${tmpdir()}/kindling-`), await freePort()];
  execFileSync(binary, ["export", `${folder}/www/class/fire`, "--base", "/class/fire/"]);
  const site = `server {
    listen 127.0.0.1:${port};
    root ${folder}/www;
    types { text/html html; text/css css; text/javascript js; application/wasm wasm; image/svg+xml svg; }
    error_page 404 /class/fire/404.html;
    log_not_found off;
    add_header Access-Control-Allow-Origin *;
  }`;
  const nginx = await startNginx(site, port, folder);
  return {
    url: `http://127.0.0.1:${port}/class/fire`,
    async [Symbol.asyncDispose]() {
      await nginx[Symbol.asyncDispose]();
      rmSync(folder, { recursive: true });
    },
  };
}
