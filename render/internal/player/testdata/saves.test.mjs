import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openTab } from "./tab.mjs";

const frozen = (version) => readFileSync(new URL(`save-${version}.json`, import.meta.url), "utf8");

async function inMidFight(t, options) {
  const tab = await openTab(t, "tower", options);
  await tab.startTower();
  await tab.enterFight();
  return tab;
}

async function upload(tab, text) {
  await tab.page.setInputFiles("input[type=file]", { name: "game.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

async function exported(tab, key) {
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press(key)]);
  return readFileSync(await download.path(), "utf8");
}

for (const version of [1, 2, 3]) {
  test(`a save of format ${version} still loads`, async (t) => {
    const tab = await openTab(t, "tower");
    await tab.press("saves");
    await upload(tab, frozen(version));
    assert.match(await tab.text(".fighters"), /17 \/ 18[^]*FIRST GUARD\s+STAMINA\s+4 \/ 6/);
    assert.match(await tab.text("aside"), /brass key[^]*frost/);
  });
}

test("the autosave and the map of release 2e5e699 open, through a shuffle too, and never at another passage", async (t) => {
  const tab = await openTab(t, "moor-first");
  const stored = JSON.parse(readFileSync(new URL("storage-1.json", import.meta.url), "utf8"));
  for (const edition of ["first", "shuffled", "edited"]) {
    await tab.page.evaluate((entries) => Object.assign(localStorage, entries), stored);
    await tab.publish(`moor-${edition}`);
    if (edition === "edited") {
      assert.match(await tab.text(".notice"), /no longer in the book/);
    } else {
      assert.match(await tab.text(".spread"), /mill[^]*miles\s+7/);
      await tab.press("map");
      assert.equal(await tab.page.locator(".chart li").count(), 3);
    }
  }
});

test("an exported game holds the notes on passages and the trail of every game, undone moves too", async (t) => {
  const tab = await openTab(t, "tower");
  await tab.startTower();
  await tab.press("take", 2, "flag");
  await tab.control("flag-text").fill("Too harsh");
  await tab.dice(6, 6);
  await tab.press("close", "roll", 1, "go-back", "menu", "new", "roll-hero", "begin");
  await tab.page.reload();
  await tab.press("flag");
  assert.match(await tab.text("dialog .rows"), /Paragraph 2\s+Too harsh/);
  await tab.press("unflag-2", "notice");
  const { games, notes } = JSON.parse(await exported(tab, "export")).playtest;
  assert.deepEqual(notes.map(({ at, text }) => [at, text]), [["2", "Too harsh"]]);
  assert.deepEqual(games.map(({ trail }) => trail).sort((a, b) => a.length - b.length), [
    [{ at: "1", from: "" }],
    [{ at: "1", from: "" }, { at: "2", from: "1" }, { at: "3", from: "2", end: "death" }, { at: "2", back: true }],
  ]);
});

test("bookmarks and files bring a game back", async (t) => {
  const tab = await inMidFight(t);
  const shown = await tab.text(".spread");
  await tab.press("saves");
  await tab.type("mark-name", "Guards");
  const file = await exported(tab, "export");
  await tab.press("close", "fight-on", 1, "saves", "load-Guards");
  assert.equal(await tab.text(".spread"), shown);
  await tab.press("saves", "delete-Guards", "notice", "load-Previous game");
  assert.equal(await tab.number(), 4);
  await tab.press("saves");
  assert.equal(await tab.control("load-Guards").count(), 1);
  await upload(tab, file);
  await tab.page.locator(".fighters").waitFor();
  assert.equal(await tab.text(".spread"), shown);
});

test("a file that cannot be played is refused with its reason", async (t) => {
  const tab = await inMidFight(t);
  await tab.press("saves");
  const altered = (change) => {
    const save = JSON.parse(frozen(1));
    change(save);
    return JSON.stringify(save);
  };
  for (const [text, reason] of [
    ["<html>", "not a saved game"],
    [altered((save) => delete save.now.state.scores), "damaged"],
    [altered((save) => (save.version = 4)), "in format 4"],
    [altered((save) => (save.now.state.step = 99)), "damaged"],
    [altered((save) => (save.book.rules = "duel")), "“duel” rules"],
    [altered((save) => (save.now.state.fight.target = 9)), "damaged"],
    [altered((save) => (save.book.title = "Elsewhere")), "belongs to “Elsewhere”"],
  ]) {
    await upload(tab, text);
    await tab.page.locator("dialog .notice", { hasText: reason }).waitFor();
  }
  await tab.audit("a refusal");
});

test("a fight goes on in a build with new words and new numbers", async (t) => {
  const tab = await inMidFight(t);
  const number = await tab.number();
  await tab.publish("reworded");
  assert.match(await tab.text("article"), /put down their cards[^]*4 \/ 6/);
  assert.notEqual(await tab.number(), number);
  assert.equal(await tab.page.locator(".notice").count(), 0);
  await tab.publish("tower");
  await tab.publish("renamed");
  assert.match(await tab.text("article"), /Two guards[^]*4 \/ 6/);
});

test("the reader is told what a new build has changed", async (t) => {
  const tab = await inMidFight(t);
  await tab.publish("rebalanced");
  assert.match(await tab.text("main"), /it starts again[^]*9 \/ 9/);
  await tab.publish("keyless");
  assert.match(await tab.text(".notice"), /left your sheet: key/);
});

test("a game whose paragraph is gone is kept, and plays again in its own build", async (t) => {
  const tab = await inMidFight(t);
  await tab.publish("cut");
  assert.match(await tab.text(".notice"), /stood at paragraph \d+, which is no longer in the book\. It is kept/);
  await tab.startTower();
  await tab.publish("tower");
  await tab.press("saves", "load-Game from an earlier edition");
  assert.match(await tab.text(".fighters"), /4 \/ 6/);
});

test("a game is offered to a book with a new title", async (t) => {
  const tab = await inMidFight(t);
  await tab.publish("retitled");
  await tab.press("notice");
  assert.match(await tab.text(".fighters"), /4 \/ 6/);
});

const hardships = {
  blocked: () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
  },
  full: () => {
    for (let size = 1 << 22, n = 0; size > 0; n++) {
      try {
        localStorage.setItem(`filler${n}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  },
};

for (const [name, prepare] of Object.entries(hardships)) {
  test(`${name} storage does not stop play`, async (t) => {
    const tab = await inMidFight(t, { prepare });
    assert.match(await tab.text(".notice"), /blocked or full/);
    await tab.press("dismiss", "saves");
    await tab.type("mark-name", "Guards");
    assert.equal(JSON.parse(await exported(tab, "export-Guards")).now.state.paragraph, "hall");
    await tab.press("dismiss", "close", "fight-on", 1);
    assert.equal(await tab.number(), 4);
    assert.equal(await tab.page.locator(".notice").count(), 0);
  });
}
