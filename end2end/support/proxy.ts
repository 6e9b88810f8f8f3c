// nginx with the very configuration that docs/deploy.md gives, on loopback ports.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect } from "@playwright/test";
import type { Server } from "./server";

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function startProxy(
  servers: Server[],
  folder: string,
): Promise<AsyncDisposable & { url: string }> {
  const [secure, plain] = [await freePort(), await freePort()];
  const manual = readFileSync(new URL("../../docs/deploy.md", import.meta.url), "utf8");
  const site = (manual.match(/```nginx\n([^`]+)```/)?.[1] ?? "")
    .replace(/127.0.0.1:300(\d)/g, (_, nth: string) => new URL(servers[Number(nth)].url).host)
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replace("listen 80", `listen 127.0.0.1:${plain}`)
    .replaceAll("/etc/letsencrypt/live/fire.example.org", folder);
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const frame = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off;`;
  writeFileSync(`${folder}/nginx.conf`, `${frame} ${paths.join(" ")}\n${site}}`);
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });

  const nginx = spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`], { stdio: "inherit" });
  const exit = once(nginx, "exit");
  await expect(() => once(connect(secure, "127.0.0.1").end(), "connect")).toPass({ timeout: 10_000 });
  return {
    url: `https://127.0.0.1:${secure}`,
    [Symbol.asyncDispose]: async () => void (nginx.kill() && (await exit)),
  };
}
