// Loopback ports, for programs that cannot pick their own.
import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { expect } from "@playwright/test";

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}

export async function accepting(port: number): Promise<void> {
  await expect(() => once(connect(port, "127.0.0.1").end(), "connect")).toPass({ timeout: 20_000 });
}
