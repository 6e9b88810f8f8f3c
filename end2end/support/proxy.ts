// nginx with the very configuration that docs/reference/server.md gives, on loopback ports.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { startNginx } from "./nginx";
import { freePort } from "./ports";
import type { Server, Site } from "./server";

export async function startProxy(servers: Server[], folder: string): Promise<Site> {
  const [secure, plain] = [await freePort(), await freePort()];
  const manual = readFileSync(new URL("../../docs/reference/server.md", import.meta.url), "utf8");
  const site = (manual.match(/```nginx\n([^`]+)```/)?.[1] ?? "")
    .replace(/127.0.0.1:300(\d)/g, (_, nth: string) => new URL(servers[Number(nth)].url).host)
    .replace("listen 443", `listen 127.0.0.1:${secure}`)
    .replace("listen 80", `listen 127.0.0.1:${plain}`)
    .replaceAll("/etc/letsencrypt/live/fire.example.org", folder);
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  return { url: `https://127.0.0.1:${secure}`, ...(await startNginx(site, secure, folder)) };
}
