// The editor's help, and each screen by keyboard and for a screen reader.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { test } from "node:test";
import { downloaded, openHome, openWell, shows, typeAtEnd } from "./tab.mjs";

const axe = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

async function assertAccessible(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate(() => window.axe.run({ iframes: false, runOnly: ["wcag2a", "wcag2aa"] }));
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html)}`), []);
}

test("by keyboard: completing, following, renaming, searching and mending", async (t) => {
  const page = await openWell(t);
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await typeAtEnd(page, "{drop r");
  await shows(page, ".cm-tooltip-autocomplete [aria-selected]", "rope");
  await page.waitForTimeout(200); // CodeMirror takes an Enter that comes at once for a new line
  await press("Enter", "}");
  await shows(page, ".cm-line", "{drop rope}");

  await press("Control+k", "1", "Enter", "ArrowDown", "ArrowDown", "End", "ArrowLeft", "Control+Enter");
  await shows(page, "#outline [aria-current=true] b", "2");
  await press("F2");
  await page.fill("#new-name", "3");
  await press("Enter");
  await shows(page, "#rename-fault", "3");
  await page.fill("#new-name", "20");
  await press("Enter");
  await shows(page, ".link", "20");
  await press("Control+z");
  await shows(page, "#outline b", /^2$/);

  await press("Control+f");
  await page.keyboard.type("Daylight");
  await press("Enter", "Escape");
  await page.keyboard.type("Sun. {take lamp} Noon");
  await shows(page, "#findings", "lamp");
  await shows(page, ".cm-lintRange-error", "lamp");
  await press("Home", "F8");
  await shows(page, ".cm-tooltip-lint", "lamp");
  await page.getByRole("button", { name: "Declare the item lamp" }).click();
  await shows(page, "#summary", "0 errors");
  await page.check("#fold");
  await page.waitForSelector(".folded[title='{take rope}']");
  await press("Control+s");
  const text = await downloaded(page, "#copy");
  assert.match(text, /items:[^#]*lamp[^]*\{take rope\} Turn to 2\.[^]*Sun\. \{take lamp\} Noon\. \{end victory\}\n\{drop rope\}$/);
});

test("an answer is undone after a later one and after typing, which both stay", async (t) => {
  const page = await openHome(t);
  await page.setInputFiles("#file-input", `${process.env.WORK}/The Tower.docx`);
  await page.click("#card .readings button");
  await shows(page, "#card:enabled", "adventure end");
  await page.click("#card .readings button");
  await shows(page, "#card:enabled", "sentence do");
  await page.click("#card summary");
  await page.fill("#card form input", "Lose 3 LUCK points");
  await page.press("#card form input", "Enter");
  await shows(page, "#editor .reading", "LUCK −3");
  await typeAtEnd(page, "Dust.");
  await page.locator("#answers li", { hasText: "§ 4" }).getByText("Undo").click();
  await shows(page, "#card:enabled", "win here");
  await page.click("#status");
  assert.match(await downloaded(page, "#copy"), /\{luck -3\}[^]*you have won!\n[^]*your bones\. \{end.*\}\nDust\.$/);
});

test("on a tablet, in French and in the dark, a blank book of its own system is sound, and every screen is accessible", async (t) => {
  const page = await openHome(t, { locale: "fr-FR", colorScheme: "dark", viewport: { width: 768, height: 1024 }, hasTouch: true });
  await assertAccessible(page);
  await page.fill("#new-title", "Nuit : 1");
  await page.selectOption("#new-rules", "own");
  await page.uncheck("#new-guided");
  await page.getByText("Commencer à écrire").click();
  await page.waitForSelector(".cm-focused");
  await page.keyboard.type("Gagné. {fin victoire}");
  await shows(page, "#summary", "1 paragraphe, 0 erreur, 0 avertissement");
  assert.deepEqual([await page.textContent("#title"), await page.getAttribute(".cm-content", "lang")], ["Nuit : 1", "fr"]);
  for (const tab of await page.getByRole("tab").all()) {
    await tab.click();
    await assertAccessible(page);
  }
  await page.keyboard.press("F1");
  await shows(page, "#help-page h1", "Le studio");
  await assertAccessible(page);
  await page.keyboard.press("Escape");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 768);
  await page.click("#leave");
  await shows(page, "#books", "Nuit : 1");
});

test("the help explains a finding, follows its links, and is searched without accents", async (t) => {
  const page = await openWell(t, { locale: "fr-FR" });
  await typeAtEnd(page, "\n\nTurn to 99.");
  await page.locator(".finding", { hasText: "[broken-link]" }).getByText("Pourquoi").click();
  await page.waitForFunction(() => Math.abs(document.querySelector("[data-anchor=broken-link]")?.getBoundingClientRect().top - document.getElementById("help-page").getBoundingClientRect().top) < 30);
  await page.click("#help-page a[href*='review.md']");
  await shows(page, "#help-contents [aria-current]", /revue/);
  await page.click("#help-back");
  await shows(page, "#help-page h1", /vérification/);
  await page.fill("#help-search", "MELANGER");
  await shows(page, "#help-results mark", /mélanger/i);
  await page.press("#help-search", "Enter");
  await shows(page, "#help-page", /mélanger/i);
  await page.fill("#help-search", "zzzz");
  await shows(page, "#help-results", /Aucune page/);
});

test("a finding is mended from its card", async (t) => {
  const page = await openWell(t);
  await typeAtEnd(page, "{take lamp} Turn to 99.");
  await shows(page, "#findings", "no paragraph 99");
  const card = page.locator(".finding", { hasText: "[unknown-name]" });
  await card.getByText("Mend…").click();
  await card.getByText("Declare the item lamp").waitFor();
  assert.doesNotMatch(await card.locator(".fixes").textContent(), /99/);
  await card.getByText("Declare the item lamp").click();
  await card.waitFor({ state: "detached" });
  await shows(page, ".settings", "lamp");
});

test("a search counts what the other files hold, and goes there", async (t) => {
  const page = await openHome(t);
  const file = (name, text) => ({ name, mimeType: "text/markdown", buffer: Buffer.from(text) });
  await page.setInputFiles("#file-input", [file("book.md", "## 1\n\nA heron. Turn to 2.\n"), file("marsh.md", "## 2\n\nA heron, and a Heron. {end victory}\n")]);
  await shows(page, "#summary", /^2 paragraphs/);
  await page.click("#search");
  await page.keyboard.type("heron");
  await page.click("#elsewhere button:text-is('marsh.md (2)')");
  await shows(page, "#elsewhere", /book\.md \(1\)/);
  assert.equal(await page.inputValue("#file"), "marsh.md");
  assert.equal(await page.textContent(".cm-searchMatch-selected"), "heron");
});

test("an answer can be undone after a reload, and keeps what was typed since", async (t) => {
  const page = await openHome(t);
  const text = "## 1\n\nTurn to 2, or turn to 3.\n\n## 2\n\nCongratulations, you have won!\n\n## 3\n\nYou fall into the dark. Nobody will ever find your bones.\n";
  await page.setInputFiles("#file-input", { name: "book.md", mimeType: "text/markdown", buffer: Buffer.from(text) });
  await page.click("[aria-controls=review-panel]");
  for (const answered of [1, 2]) {
    await page.click("#card:enabled .readings button");
    await page.waitForSelector(`#answers li:nth-child(${answered})`);
  }
  await typeAtEnd(page, "Drip.");
  await shows(page, "#outline [value='3']", /fall/);
  await page.waitForTimeout(500);
  await page.reload();
  await page.click("[aria-controls=review-panel]");
  await page.click("#answers li:nth-child(2) button");
  await page.waitForFunction(() => !document.querySelector(".cm-content").textContent.includes("{end victory}"));
  assert.match(await page.textContent(".cm-content"), /\{end\b.*Drip\./);
});
