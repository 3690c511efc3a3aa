import { chromium } from "playwright-core";

/**
 * Starts the Chromium that testenv.Browser found.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch() {
  return chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
  });
}

/**
 * Collects what a page must never do: log an error, throw, or ask for anything that is not its own.
 * @param {import("playwright-core").Page} page
 * @param {string} [origin] the server that the page comes from, if it is not a file
 * @returns {string[]} filled as the page runs
 */
export function watchFaults(page, origin = "file:") {
  /** @type {string[]} */
  const faults = [];
  page.on("console", (message) => {
    if (message.type() === "error") faults.push(`console: ${message.text()}`);
  });
  page.on("pageerror", (error) => faults.push(`thrown: ${error.message}`));
  page.on("request", (request) => {
    if (![origin, "data:", "blob:"].some((start) => request.url().startsWith(start))) faults.push(`request: ${request.url()}`);
  });
  return faults;
}
