// Starts the real binary on a free loopback port.
import { type ChildProcess, type SpawnSyncReturns, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";

export const binary: string =
  process.env.KINDLING_BINARY ?? fileURLToPath(new URL("../../target/release/kindling", import.meta.url));

export interface Site extends AsyncDisposable {
  /** Without a slash at its end. */
  url: string;
}

export interface Server extends Site {
  process: ChildProcess;
  /** Sends SIGTERM, and gives the exit code. */
  stop(): Promise<number | null>;
}

/** It runs in another folder, to show that it needs no files. */
export async function startServer(...flags: string[]): Promise<Server> {
  const address = flags.includes("--addr") ? [] : ["--addr", "127.0.0.1:0"];
  const child = spawn(binary, [...address, "--log", "warn", ...flags], {
    cwd: tmpdir(),
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exit = once(child, "exit");
  const [line] = await Promise.race([once(child.stdout, "data"), exit]);
  const url = String(line).match(/http:\/\/[^\s,]+/)?.[0];
  if (!url) throw new Error(`The server did not start: ${line}`);
  const stop = async (): Promise<number | null> => {
    child.kill("SIGTERM");
    return (await exit)[0];
  };
  return { url, process: child, stop, [Symbol.asyncDispose]: async () => void (await stop()) };
}

/** Runs a command that ends by itself. */
export function kindling(args: string[], env: Record<string, string> = {}): SpawnSyncReturns<string> {
  return spawnSync(binary, args, { encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...env } });
}
