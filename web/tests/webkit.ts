// WebKit, which Safari is made of. Playwright only drives one of its own making, so this speaks WebDriver to the system's.

import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import { browserPath } from "./browsers";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

async function call<Value>(method: string, address: string, body?: object): Promise<Value> {
  const response = await fetch(address, { method, body: body && JSON.stringify(body) });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`${address}: ${value.error}: ${value.message}`);
  return value;
}

export class WebKit {
  #driver: ChildProcess | undefined;
  #session = "";

  async launch(): Promise<void> {
    const port = await freePort();
    const command = [browserPath("WEBKIT_DRIVER", "WebKitWebDriver"), "--host=127.0.0.1", `--port=${port}`];
    // In a process group of its own, so that the display and the browser end with it.
    this.#driver = spawn(browserPath("XVFB_RUN", "xvfb-run"), ["--auto-servernum", ...command], {
      detached: true,
      stdio: "ignore",
    });
    const address = `http://127.0.0.1:${port}`;
    await expect(() => call("GET", `${address}/status`)).toPass();
    const capabilities = { alwaysMatch: { timeouts: { script: 240_000 } } };
    const { sessionId } = await call<{ sessionId: string }>("POST", `${address}/session`, { capabilities });
    this.#session = `${address}/session/${sessionId}`;
  }

  async close(): Promise<void> {
    try {
      if (this.#session) await call("DELETE", this.#session);
    } finally {
      if (this.#driver?.pid) process.kill(-this.#driver.pid);
    }
  }

  #post<Value>(path: string, body: object = {}): Promise<Value> {
    return call("POST", `${this.#session}/${path}`, body);
  }

  goto(url: string): Promise<void> {
    return this.#post("url", { url });
  }

  reload(): Promise<void> {
    return this.#post("refresh");
  }

  evaluate<Value, Args extends unknown[]>(
    run: (...args: Args) => Value,
    ...args: Args
  ): Promise<Awaited<Value>> {
    return this.#post("execute/sync", { script: `return (${run})(...arguments)`, args });
  }

  texts(selector: string): Promise<string[]> {
    return this.evaluate(
      (wanted) => [...document.querySelectorAll(wanted)].map((found) => found.textContent),
      selector,
    );
  }

  async waitFor(selector: string): Promise<void> {
    await expect.poll(() => this.texts(selector), { message: selector }).not.toEqual([]);
  }

  async click(selector: string): Promise<void> {
    await this.waitFor(selector);
    const found = await this.#post<Record<string, string>>("element", {
      using: "css selector",
      value: selector,
    });
    await this.#post(`element/${found[ELEMENT]}/click`);
  }

  async screenshot(): Promise<Buffer> {
    return Buffer.from(await call<string>("GET", `${this.#session}/screenshot`), "base64");
  }
}
