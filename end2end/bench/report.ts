import { execFileSync } from "node:child_process";
import type { Page } from "@playwright/test";
import type { Server } from "../support/server";

/** Prints one figure. A benchmark reports; it never fails for being slow. */
export function report(work: string, figures: string): void {
  console.log(`\n${work.padEnd(48)} ${figures}`);
}

export const rounded = (value: number): string => String(Number(value.toPrecision(3)));

export const megabytes = (bytes: number): string => `${rounded(bytes / 1e6)} MB`;

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** The size of the memory of the WebAssembly that the page runs, or of another bundle's. */
export function wasmMemory(page: Page, bundle = ""): Promise<number> {
  return page.evaluate(async (other) => {
    const own = document.querySelector<HTMLElement>("[data-script]")?.dataset.script ?? "";
    const site = await import(other ? own.replace(/[^/]+$/, other) : own);
    return (await site.default()).memory.buffer.byteLength;
  }, bundle);
}

const usage = (server: Server, measure: string): number =>
  Number(execFileSync("ps", ["-o", `${measure}=`, "-p", String(server.process.pid)]));

export const residentMemory = (server: Server): number => 1024 * usage(server, "rss");

/** In whole seconds. */
export const processorTime = (server: Server): number => usage(server, "times");
