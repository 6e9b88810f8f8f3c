// WebKitGTK, which has Safari's engine, through its WebDriver and in a display of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { accepting, freePort } from "./ports";

export interface WebKit extends AsyncDisposable {
  goto(url: string): Promise<void>;
  evaluate<T>(script: () => T): Promise<T>;
  click(selector: string): Promise<void>;
  /** A PNG of the window. */
  screenshot(): Promise<Buffer>;
}

export async function startWebKit(): Promise<WebKit> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], {
    // A group of its own, so that the display, the driver and the browser end together.
    detached: true,
    stdio: "ignore",
  });
  const exit = once(driver, "exit");
  const stop = async (): Promise<void> => {
    if (driver.pid) process.kill(-driver.pid);
    await exit;
  };
  const send = async <T>(path: string, body?: object): Promise<T> => {
    const request = body && { method: "POST", body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit: ${value.error}. ${value.message}`);
    return value;
  };
  const { sessionId } = await accepting(port)
    .then(() => send<{ sessionId: string }>("", { capabilities: {} }))
    .catch((error) => stop().then(() => Promise.reject(error)));
  return {
    goto: (url) => send(`/${sessionId}/url`, { url }),
    evaluate: (script) => send(`/${sessionId}/execute/sync`, { script: `return (${script})()`, args: [] }),
    async click(value) {
      const found = await send<object>(`/${sessionId}/element`, { using: "css selector", value });
      await send(`/${sessionId}/element/${Object.values(found)[0]}/click`, {});
    },
    screenshot: async () => Buffer.from(await send<string>(`/${sessionId}/screenshot`), "base64"),
    [Symbol.asyncDispose]: stop,
  };
}
