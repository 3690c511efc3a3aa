// What must hold in every browser. It keeps to the calls that webdriver.mjs has.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTab } from "./tab.mjs";

async function atTheInn(t, options) {
  const tab = await openTab(t, "inn", options);
  await tab.press("new", "begin");
  return tab;
}

test("a book is played to its victory, with a reload in mid-fight", async (t) => {
  const tab = await openTab(t, "tower", { viewport: PHONE });
  await tab.startTower();
  await tab.enterFight();
  const shown = await tab.text(".spread");
  await tab.page.reload();
  assert.equal(await tab.text(".spread"), shown);
  await tab.press("fight-on", 1, "sheet");
  assert.match(await tab.text("dialog"), /brass key/);
  await tab.press("close");
  await tab.type("number", 42);
  assert.match(await tab.text(".ending"), /Victory/);
  assert.ok(await tab.page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("a game follows its passage through an edit and a shuffle, or is told that it is gone", async (t) => {
  const tab = await openTab(t, "moor-first");
  await tab.press("new", 0, 0);
  const [number, place] = [await tab.number(), await tab.text(".caption")];
  await tab.publish("moor-edited");
  assert.equal(await tab.text(".caption"), place);
  assert.notEqual(await tab.number(), number);
  assert.match(await tab.text(".notice"), /has been reworded/);
  await tab.press("undo");
  assert.equal(await tab.text(".caption"), "ford");
  await tab.press(0);
  await tab.publish("moor-cut");
  assert.match(await tab.text(".notice"), /no longer in the book\. It is kept/);
  await tab.press("notice");
  assert.equal(await tab.text(".caption"), "ford");
});

test("the game in progress outlives any number of bookmarks loaded", async (t) => {
  const tab = await openTab(t, "moor-first");
  await tab.press("new", "saves", "mark", "close", 0, "saves");
  await tab.type("mark-name", "Ford");
  await tab.press("close", 0, 0);
  const shown = await tab.text(".spread");
  await tab.press("saves", "load-Ford", "saves", "load-Paragraph 1", 1, "saves", "load-Ford", "saves");
  assert.equal(await tab.page.locator(".bookmark").count(), 4);
  await tab.press("load-Previous game");
  assert.equal(await tab.text(".spread"), shown);
});

test("a first tab goes on from where a second has played to", async (t) => {
  const first = await openTab(t, "moor-first");
  await first.press("new", 0);
  const second = await first.another();
  await second.press(0, 0);
  const place = await second.text(".caption");
  await first.page.locator(".notice").waitFor();
  await first.press("dice", "one-die");
  await second.page.reload();
  assert.deepEqual([await first.text(".caption"), await second.text(".caption")], [place, place]);
});

test("a tab that slept through the other's moves takes no choice of the page that it still shows", async (t) => {
  const tab = await openTab(t, "moor-first");
  await tab.press("new", 0, 0, 0);
  const place = await tab.text(".caption");
  const newer = await tab.page.evaluate(() => Object.entries(localStorage).find(([key]) => key.endsWith(":auto")));
  await tab.press("undo", "undo");
  // A tab hears nothing of what it writes itself.
  await tab.page.evaluate((entry) => localStorage.setItem(...entry), newer);
  await tab.press(1);
  assert.equal(await tab.text(".caption"), place);
  assert.match(await tab.text(".notice"), /another tab/);
});

test("a double click takes one choice", async (t) => {
  const tab = await openTab(t, "moor-first");
  await tab.press("new");
  await tab.stopClock();
  await tab.page.locator("[data-choice='0']").dblclick();
  assert.equal(await tab.text(".caption"), "ford");
});

test("a bout lost by hand leaves the scores as the reader left them", async (t) => {
  const tab = await atTheInn(t);
  await tab.press(2, "own-1", "declare-lose", 1);
  assert.deepEqual([await tab.number(), await tab.score("stamina")], [2, 19]);
});

test("a number that two open choices lead to gets a question", async (t) => {
  const tab = await atTheInn(t);
  await tab.type("number", 2);
  assert.match(await tab.text(".number-box p"), /Which do you take\?\s*To pay for a bed, turn to\s2\.\s*To sneak upstairs/);
  await tab.press("way-1");
  assert.equal(await tab.number(), 2);
  assert.match(await tab.text("aside"), /gold\s+3/);
});

test("the focus stays in the page through dialogs, fights and undo", async (t) => {
  const tab = await atTheInn(t);
  for (const key of ["m", "Escape", "4", "1", "Enter", "b", "Escape", "u", "Enter", "f", "Escape", "u", "u", "u"]) {
    await tab.page.keyboard.press(key);
    if (key === "Escape") await tab.page.locator("dialog:empty").waitFor({ state: "attached" });
    assert.ok(await tab.page.evaluate(() => Boolean(document.activeElement.closest(".page, dialog"))), key);
  }
  assert.equal(await tab.number(), 1);
});
