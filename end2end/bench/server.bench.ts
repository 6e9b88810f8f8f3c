// wrk against /doom on loopback.
import { execFileSync } from "node:child_process";
import { test } from "../support/test";
import { megabytes, report, residentMemory } from "./report";

test("requests a second", ({ server }) => {
  for (const encoding of ["identity", "gzip, br", "gzip, br"]) {
    const flags = ["-t1", "-c64", "-d10s", "-H", `Accept-Encoding: ${encoding}`, `${server.url}/doom`];
    const output = execFileSync("wrk", flags, { encoding: "utf8" });
    const rate = output.match(/Requests\/sec:\s*(\d+)/)?.[1];
    const errors = output.match(/(Socket errors|Non-2xx).*/g)?.join("; ") ?? "no errors";
    report(
      `/doom, ${encoding}`,
      `${rate} requests a second, ${errors}, ${megabytes(residentMemory(server))}`,
    );
  }
});
