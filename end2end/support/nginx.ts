// nginx in the foreground, on loopback, with all of its files in one folder.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { accepting } from "./ports";

/** `site` is what goes in the `http` block, and listens on `port`. */
export async function startNginx(site: string, port: number, folder: string): Promise<AsyncDisposable> {
  const paths = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${folder};`,
  );
  const frame = `daemon off; master_process off; pid ${folder}/pid; events {} http { access_log off;`;
  writeFileSync(`${folder}/nginx.conf`, `${frame} ${paths.join(" ")}\n${site}}`);
  const nginx = spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`], { stdio: "inherit" });
  const exit = once(nginx, "exit");
  await accepting(port);
  return { [Symbol.asyncDispose]: async () => void (nginx.kill() && (await exit)) };
}
