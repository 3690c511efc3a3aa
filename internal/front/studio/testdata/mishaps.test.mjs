// No word is ever lost.
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { downloaded, openHome, openWell, shows, typeAtEnd, well } from "./tab.mjs";

test("a book goes on through a crash, full storage, an earlier version and a second tab", async (t) => {
  const page = await openWell(t);
  const [worker] = page.workers();
  await worker.evaluate(() => (globalThis.gbtoolHost.ask = () => WebAssembly.crash()));
  await typeAtEnd(page, "Turn to 9.");
  await shows(page, "#findings", "There is no paragraph 9");
  assert.ok(!page.workers().includes(worker));

  await page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await typeAtEnd(page, " More");
  await shows(page, "#notice-storage", "storage is full");
  await shows(page, "#status", "Not saved");
  assert.equal(await downloaded(page, "#notice-storage button"), `${well}Turn to 9. More`);
  await page.evaluate(() => void (IDBObjectStore.prototype.put = window.put));
  await typeAtEnd(page, ".");
  await shows(page, "#status", "Only in this browser");
  assert.equal(await page.textContent("#notices"), "");

  await page.click("#status");
  await page.locator("#versions li").last().getByText("Go back to it").click();
  await shows(page, ".cm-content", "The very first draft.");
  await page.click("#status");
  await page.locator("#versions li", { hasText: "Before going back" }).getByText("Go back to it").click();
  await shows(page, ".cm-content", "More.");

  const second = await page.context().newPage();
  await second.goto(page.url());
  await shows(second, "#notice-tab", "also open in another tab");
  await shows(page, "#status", "Open in another tab");
  await typeAtEnd(page, " First.");
  await typeAtEnd(second, " Second.");
  assert.doesNotMatch(await page.textContent(".cm-content"), /First/);
  await shows(second, "#summary", "paragraphs");
  await page.getByText("Write here instead").click();
  await shows(page, ".cm-content", "More. Second.");
  await shows(second, "#status", "Open in another tab");
});

test("a browser that refuses storage says so, and an unreadable file says why", async (t) => {
  const page = await openHome(t, {
    script: () => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
        Object.defineProperty(window, name, { get: () => { throw new DOMException("refused", "SecurityError"); } });
      }
    },
  });
  await page.setInputFiles("#file-input", { name: "tale.docx", mimeType: "application/msword", buffer: Buffer.from("no document") });
  await shows(page, "#notice-error", /^tale\.docx/);
  await page.click("#samples [value=salt]");
  await shows(page, "#notice-storage", "refuses to keep your work");
  await shows(page, "#summary", "0 errors, 0 warnings");
});

// A page from a file has no private folder to stand for the writer's, so this one is served.
test("from a web server, a book is saved to the writer's folder and follows changes made there", async (t) => {
  const server = createServer((_, response) => response.setHeader("Content-Type", "text/html").end(readFileSync(process.env.STUDIO))).listen(0, "127.0.0.1");
  await once(server, "listening");
  t.after(() => server.close());
  const page = await openHome(t, {
    address: `http://127.0.0.1:${server.address().port}/`,
    script: () => {
      window.showDirectoryPicker = async () => (await navigator.storage.getDirectory()).getDirectoryHandle("well", { create: true });
      window.file = async () => (await window.showDirectoryPicker()).getFileHandle("book.md", { create: true });
    },
  });
  const read = () => page.evaluate(async () => (await (await window.file()).getFile()).text()).catch(() => "");
  const save = (text) => page.evaluate(async (content) => {
    const stream = await (await window.file()).createWritable();
    await stream.write(content);
    await stream.close();
  }, text.replaceAll("\n", "\r\n"));
  const holds = async (text) => {
    for (let tries = 0; tries < 600 && (await read()) !== text.replaceAll("\n", "\r\n"); tries++) await sleep(100);
    assert.equal(await read(), text.replaceAll("\n", "\r\n"));
  };
  await save(well);
  await page.click("#open-folder");
  await shows(page, "#notice-disk", "until you let the page save to well");
  await typeAtEnd(page, "One.");
  await shows(page, "#outline", "One.");
  await holds(well);
  await page.click("#notice-disk button");
  await holds(`${well}One.`);
  await shows(page, "#status", "Saved to well");

  await save(`${well}Two.`);
  await shows(page, ".cm-content", "Two.");

  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await sleep(1000);
  await save(`${well}Theirs.`);
  await typeAtEnd(page, " Mine.");
  await shows(page, "#notice-disk", "changed both here and by another program");
  await holds(`${well}Theirs.`);
  await page.getByText("Keep this page’s text").click();
  await holds(`${well}Two. Mine.`);
  await page.click("#status");
  await page.locator("#versions li", { hasText: "another program" }).getByText("Download").evaluate((button) => (button.id = "theirs"));
  assert.equal(await downloaded(page, "#theirs"), `${well}Theirs.`);
});
