// A reader taps, reloads and changes tabs at random, while the writer keeps publishing. Every game must be on show, or among the bookmarks.
import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, openTab } from "./tab.mjs";

const EDITIONS = ["first", "shuffled", "edited", "reshuffled", "cut"];
const STEPS = 50;

/** Runs in the page. Each paragraph adds its own figure to the miles, so these tell one game from another. */
function gameOnShow() {
  const place = document.querySelector(".caption")?.textContent;
  return place ? `${place} ${document.querySelector("aside .rows b").textContent} ${document.querySelector("aside textarea").value}` : "";
}

/** Runs in the page, which is many times quicker than a pointer. */
function pressAll(keys) {
  for (const key of keys) [...document.querySelectorAll(`[data-key="${key}"]`)].at(-1).click();
}

for (const first of (process.env.SEEDS ?? "1 2").split(" ").map(Number)) {
  test(`seed ${first}`, async (t) => {
    let seed = first * 7919;
    const pick = (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
    let tab = await openTab(t, "moor-first", { touch: true });
    await tab.press("new");
    const tabs = [tab, await tab.another()];
    const press = (...keys) => tab.page.evaluate(pressAll, keys);
    const look = () => tab.page.evaluate(gameOnShow);
    let game = await look();
    const owed = new Set();
    const done = [];
    const replace = async (...keys) => {
      owed.add(game);
      await press(...keys);
      game = await look();
    };
    const tap = async (times) => {
      const choice = tab.page.locator(`[data-choice="${pick([0, 1])}"]`);
      const to = Number(await choice.locator(".number").innerText());
      await tab.stopClock();
      await tab.tap(choice, times);
      assert.equal(await tab.number(), to);
      game = await look();
    };
    const deeds = {
      tap: () => tap(1),
      tapAgain: () => tap(1),
      doubleTap: () => tap(2),
      reload: () => tab.page.reload(),
      rebuild: () => tab.publish(`moor-${pick(EDITIONS)}`),
      otherTab: async () => {
        tab = tabs.find((other) => other !== tab);
        await tab.page.keyboard.press("Shift");
      },
      undo: async () => {
        await tab.page.keyboard.press("u");
        game = await look();
      },
      note: async () => {
        await tab.control("notes").fill(`note${done.length}`);
        await tab.page.locator("h1").focus();
        game = await look();
      },
      bookmark: () => press("saves", "mark", "close"),
      newGame: () => replace("menu", "new"),
      load: async () => {
        await press("saves", "mark");
        const keys = await tab.page.locator("[data-key^=load-]").evaluateAll((all) => all.map(({ dataset }) => dataset.key));
        await replace(pick(keys.sort()));
        if (await tab.page.locator("dialog[open]").count()) await press("close");
      },
    };
    for (let step = 0; step < STEPS; step++) {
      done.push(pick(Object.keys(deeds)));
      await deeds[done.at(-1)]();
      const shown = await look();
      if (shown) {
        assert.equal(shown, game, done.join(" "));
      } else {
        assert.match(game, /^mill /, done.join(" "));
        assert.match(await tab.text(".notice"), /no longer in the book|another edition/);
        await replace("new");
      }
    }
    owed.add(game);
    await tab.publish("moor-first");
    owed.delete(await look());
    await press("saves");
    for (const key of await tab.page.locator("[data-key^=load-]").evaluateAll((all) => all.map(({ dataset }) => dataset.key))) {
      await press(key, "saves");
      owed.delete(await look());
    }
    assert.deepEqual([...owed], [], done.join(" "));
  });
}

test("a second tap is dropped only if it comes at once", async (t) => {
  const tab = await openTab(t, "moor-first", { viewport: PHONE, touch: true });
  await tab.press("new");
  await tab.stopClock();
  await tab.tap(tab.page.locator("[data-choice='0']"), 2);
  assert.equal(await tab.text(".caption"), "ford");
  await tab.stopClock();
  await tab.tap(tab.page.locator("[data-choice='0']"), 1);
  assert.equal(await tab.text(".caption"), "mill");
  await tab.tap(tab.control("undo"), 2);
  assert.equal(await tab.text(".caption"), "gate");
  await tab.tap(tab.control("map"), 2);
  assert.equal(await tab.page.locator("dialog[open]").count(), 1);
});
