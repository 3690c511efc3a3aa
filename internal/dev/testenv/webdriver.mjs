// Playwright drives only its own builds of Firefox and WebKit. This gives the system's the few calls of its API that the main tests use.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const KEYS = { Enter: "\uE007", Tab: "\uE004", Escape: "\uE00C" };

const BROWSERS = {
  firefox: (port) => ({
    command: ["geckodriver", "--host", "127.0.0.1", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, args: ["-headless"] } },
  }),
  webkit: (port) => ({ command: ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], capabilities: {} }),
};

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return String(port);
}

/** Tries until it works, for a minute. */
async function patiently(attempt) {
  for (const deadline = Date.now() + 60000; ; await sleep(50)) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export async function launch(name) {
  const port = await freePort();
  const { command: [program, ...args], capabilities } = BROWSERS[name](port);
  // In a group of its own, so that the browser and its screen end with it.
  const driver = spawn(program, args, { stdio: "ignore", detached: true });
  process.on("exit", () => driver.exitCode === null && process.kill(-driver.pid));
  driver.unref();
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "Content-Type": "application/json" }, body: method === "POST" ? JSON.stringify(body ?? {}) : undefined });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  };
  await patiently(() => request("GET", "/status"));
  const { sessionId } = await request("POST", "/session", { capabilities: { alwaysMatch: capabilities } });
  return new Session((method, path, body) => request(method, `/session/${sessionId}${path}`, body));
}

/** It is a browser and its one context. */
class Session {
  constructor(send) {
    this.send = send;
    this.pages = [];
    this.current = "";
  }

  async newContext({ viewport }) {
    this.home ??= await this.send("GET", "/window");
    return { newPage: () => this.newPage(viewport), close: () => this.clear() };
  }

  async newPage(viewport) {
    const { handle } = await this.send("POST", "/window/new", { type: "window" });
    const page = new Page(this, handle);
    this.pages.push(page);
    await page.send("POST", "/window/rect", viewport);
    return page;
  }

  async clear() {
    for (const page of this.pages.splice(0)) {
      await page.evaluate(() => localStorage.clear());
      await page.send("DELETE", "/window");
    }
    await this.send("POST", "/window", { handle: this.home });
  }

  close() {
    return this.send("DELETE", "");
  }
}

class Page {
  constructor(session, handle) {
    Object.assign(this, { session, handle, scripts: [], listeners: {} });
    this.keyboard = { press: (key) => this.perform("key", ["keyDown", "keyUp"].map((type) => ({ type, value: KEYS[key] ?? key }))) };
  }

  async send(method, path, body) {
    if (this.session.current !== this.handle) await this.session.send("POST", "/window", { handle: this.handle });
    this.session.current = this.handle;
    return this.session.send(method, path, body);
  }

  perform(type, actions) {
    return this.send("POST", "/actions", { actions: [{ type, id: type, actions }] });
  }

  setDefaultTimeout() {}

  bringToFront() {}

  on(event, listener) {
    this.listeners[event] = listener;
  }

  /** Unlike Playwright's, it runs once the page has loaded. */
  addInitScript(script) {
    this.scripts.push(script);
  }

  async evaluate(script, argument = null) {
    const [result, errors] = await this.send("POST", "/execute/sync", { script: `return [(${script})(arguments[0]) ?? null, window.errors?.splice(0) ?? []]`, args: [argument] });
    for (const message of errors) this.listeners.pageerror({ message });
    return result;
  }

  async load(path, body) {
    await this.send("POST", path, body);
    await this.evaluate(() => void addEventListener("error", ({ message }) => (window.errors ??= []).push(message)));
    for (const script of this.scripts) await this.evaluate(script);
  }

  goto(url) {
    return this.load("/url", { url });
  }

  reload() {
    return this.load("/refresh");
  }

  locator(selector, index = 0) {
    const find = () => patiently(async () => {
      const element = await this.evaluate(([all, at]) => [...document.querySelectorAll(all)].at(at), [selector, index]);
      if (!element) throw new Error(`nothing matches ${selector}`);
      return element;
    });
    const click = async (times) => {
      const origin = await find();
      await this.evaluate((element) => element.scrollIntoView({ block: "center" }), origin);
      const press = [{ type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await this.perform("pointer", [{ type: "pointerMove", origin, x: 0, y: 0, duration: 0 }, ...Array(times).fill(press).flat()]);
    };
    return {
      first: () => this.locator(selector, 0),
      last: () => this.locator(selector, -1),
      count: () => this.evaluate((all) => document.querySelectorAll(all).length, selector),
      waitFor: find,
      innerText: async () => this.evaluate((element) => element.innerText, await find()),
      click: () => click(1),
      dblclick: () => click(2),
      fill: async (text) => {
        const path = `/element/${Object.values(await find())[0]}`;
        await this.send("POST", `${path}/clear`);
        await this.send("POST", `${path}/value`, { text });
      },
    };
  }
}
