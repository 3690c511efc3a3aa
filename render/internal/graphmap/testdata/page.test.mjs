import assert from "node:assert/strict";
import { after, afterEach, beforeEach, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, watchFaults } from "../../../../internal/dev/testenv/browser.mjs";

const browser = await launch();
after(() => browser.close());

let page, faults;
beforeEach(async () => {
  page = await browser.newPage({ viewport: { width: 1200, height: 800 } });
  faults = watchFaults(page);
  page.on("dialog", () => faults.push("the author's text ran"));
  await page.goto(pathToFileURL(process.env.PAGE).href);
});
afterEach(async () => {
  await page.close();
  assert.deepEqual(faults, []);
});

const node = (id) => page.locator(`#canvas [data-id="${id}"]`);
const idsOf = (selector) => page.locator(`#canvas .node${selector}`).evaluateAll((nodes) => nodes.map((n) => n.dataset.id));
const heading = (text) => page.locator("#passage h2", { hasText: text }).waitFor();

test("a click shows a paragraph with its findings and its ways in and out", async () => {
  await node("4").click();
  await heading("4");
  const [out, into] = await page.locator("#passage .ways").allInnerTexts();
  assert.match(out, /6\s+if you have “clé de bronze”\s+99\s+7\s+secret/);
  assert.match(into, /2\s+after a win\s+3\s+if lucky/);
  assert.match(await page.innerText("#passage"), /no paragraph <99>.*To unlock the door/s);
  await page.click("#passage .text a >> text=6");
  await heading("6");
  await page.goBack();
  await heading("4");
});

test("search ignores case and accents, and the author's text stays text", async () => {
  await page.fill("#query", "CLE de bronze");
  assert.deepEqual(await idsOf(".lit"), ["forêt", "4"]);
  await page.press("#query", "Enter");
  await heading("forêt");
  assert.match(await page.innerText("#passage"), /<\/script><img src=x/);
  await page.fill("#query", "§04");
  assert.deepEqual(await idsOf(".lit"), ["4"]);
});

test("the map pans, zooms at the pointer, and fits again", async () => {
  const middle = async () => {
    const { x, y, width, height } = await node("3").boundingBox();
    return [x + width / 2, y + height / 2, width].map(Math.round);
  };
  const [x, y, width] = await middle();
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 40, y + 30, { steps: 3 });
  await page.mouse.up();
  assert.ok(await page.isHidden("#detail"), "a drag is no click");
  await page.mouse.wheel(0, -150);
  await page.waitForFunction((before) => document.querySelector('[data-id="3"]').getBoundingClientRect().width > before * 1.3, width);
  const [zoomedX, zoomedY] = await middle();
  assert.ok(Math.hypot(zoomedX - x - 40, zoomedY - y - 30) < 3);
  await page.click("#fit");
  assert.deepEqual(await middle(), [x, y, width]);
});

test("the legend and the layers pick paragraphs out", async () => {
  await page.click("#legend >> text=Secret link");
  assert.deepEqual(await idsOf(".lit"), ["4", "7"]);
  await page.selectOption("#layer", { label: "Route to the victory at 6" });
  assert.deepEqual(await idsOf(".on-route"), ["1", "3", "forêt", "4", "6"]);
  assert.equal(await page.locator("#canvas .edge.on-route").count(), 5);
  await page.selectOption("#layer", { label: "Where readers die" });
  assert.deepEqual(await page.locator(".heat").allTextContents(), ["25%", "10%"]);
  assert.deepEqual(await idsOf(".on-route"), []);
});

test("a route is listed to its end, and any other long list can be opened", async () => {
  await page.goto(pathToFileURL(process.env.LONG).href);
  const listed = () => page.locator("#results a").allTextContents();
  await page.selectOption("#layer", { label: "Route to the victory at 200" });
  assert.deepEqual([(await listed()).length, (await listed()).at(-1)], [200, "200"]);
  assert.equal(await page.locator("#results button").count(), 0, "only the preview can replay it");
  await page.fill("#query", "road");
  assert.equal((await listed()).length, 150);
  await page.click("text=Show the rest");
  assert.equal((await listed()).length, 200);
  assert.equal(await page.evaluate(() => document.activeElement.textContent), (await listed())[150]);
});

test("the ways in and out of a long paragraph are in sight", async () => {
  await page.goto(`${pathToFileURL(process.env.LONG).href}#1`);
  for (const [width, height] of [[1200, 800], [700, 600], [390, 700]]) {
    await page.setViewportSize({ width, height });
    for (const name of ["Ways out", "Ways in"]) {
      const box = await page.getByRole("group", { name }).locator("a").first().boundingBox();
      assert.ok(box.y + box.height <= height, `${name}, at ${width}`);
    }
    assert.ok((await page.locator(".reading").boundingBox()).height > 60, "and so is its text");
  }
});

test("axe finds no fault", async () => {
  await node("4").click();
  await heading("4");
  await page.addScriptTag({ path: `${process.env.AXE}/axe.min.js` });
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
});
