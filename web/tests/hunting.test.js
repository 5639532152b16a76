// Word searches and Strands: making them, playing what was sent, and hints.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Solver } from "boggle-engine";
import { middleOf, pageTests, phone, settled, swipe, text, tile, tiles, visit } from "./browser.js";

const onPage = pageTests();
const reader = await Solver.create({ words: [], rules: "strands" });
const river = ["otter", "beaver", "heron", "salmon", "dragonfly", "turtle"];

const chips = async (page, list) => (
  await settled(page),
  page.locator(`${list} li`).allTextContents()
);
const count = async (page, selector) => (await settled(page), page.locator(selector).count());

async function boardOn(page, size) {
  return reader.readBoard((await tiles(page)).replaceAll(" ", "").toLowerCase(), { size });
}

async function sheetsOf(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path(), "utf8");
}

async function sendToPlay(page) {
  await page.click("#play-link");
  const link = await page.inputValue("#share-link");
  await visit(page, link);
  return link;
}

onPage(
  "a word search is made, printed, sent and played by finger",
  "#mode=make",
  async (page) => {
    await page.selectOption("#make-kind", "search");
    await page.fill("#make-words", "comet\nblack hole\nasteroid belt\nquasar");
    await page.selectOption("#make-side", "10");
    await page.click("#order .primary");
    assert.match(await text(page, "#make-message"), /over 10 letters.*asteroid belt/);
    await page.selectOption("#make-side", "12");
    await page.uncheck("#make-backwards");
    await page.click("#order .primary");
    const sheets = await sheetsOf(page);
    assert.match(sheets, /No word runs backwards.*class="bank".*black hole/s);
    assert.equal(sheets.match(/rx="36"/g).length, 4);
    await page.reload();
    assert.equal(await sheetsOf(page), sheets);

    const link = await sendToPlay(page);
    assert.doesNotMatch(link, /comet/);
    assert.equal(await count(page, ".band"), 0);
    const lines = reader.withRules({ straight: true });
    const rulings = lines.checkWords(await boardOn(page, 12), ["comet", "black hole"], {
      anyWord: true,
    }).words;
    const [comet, hole] = rulings.map(({ path }) =>
      [path[0], path.at(-1)].map(([row, column]) => tile(page, 12 * row + column)),
    );
    await swipe(page, await Promise.all(comet.reverse().map(middleOf)));
    for (const end of hole) await end.tap();
    await page.locator("#hunt-count", { hasText: "2 of 4" }).waitFor();
    await page.click("#hint");
    assert.equal(await count(page, ".hinted"), 1);
    await page.reload();
    assert.deepEqual([await count(page, ".band"), await count(page, ".hinted")], [2, 1]);
    await page.click("#to-lobby");
    assert.match(await text(page, "#hunts"), /Word search2 of 4/);
    await visit(page, link.slice(0, -9));
    assert.match(await text(page, "#board-message"), /cut short/);
  },
  phone,
);

onPage("Strands is made, sent and played by keyboard", "#mode=make", async (page) => {
  await page.selectOption("#make-kind", "strands");
  await page.fill("#make-words", river.join(", "));
  await page.fill("#make-spangram", "Route 66");
  assert.match(await text(page, "#words-message"), /spangram.*letters/);
  await page.fill("#make-spangram", "riverside");
  assert.match(await text(page, "#words-message"), /so far: 46. The board needs 48/);
  await page.click("#order .primary");
  assert.match(await text(page, "#make-message"), /2 too few.*8x6/);
  await page.fill("#make-spangram", "on, the rivers");
  await page.click("#order .primary");
  assert.match(await sheetsOf(page), /7 words.*two opposite sides.*<b>on the rivers<\/b>/s);

  await sendToPlay(page);
  assert.doesNotMatch(await text(page, "main"), /otter|rivers/i);
  const known = [...river, "on the rivers"];
  const [{ words }] = reader.cover(await boardOn(page, "8x6"), { known }).covers;
  await page.focus("#tray");
  let place = 0;
  for (const [row, column] of words.flatMap(({ path }) => path)) {
    for (; place + 6 <= 6 * row + column; place += 6) await page.keyboard.press("ArrowDown");
    for (; place - 6 >= 6 * row + column; place -= 6) await page.keyboard.press("ArrowUp");
    for (; place < 6 * row + column; place++) await page.keyboard.press("ArrowRight");
    for (; place > 6 * row + column; place--) await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("Space");
  }
  assert.match(await text(page, "#verdict"), /found them all/);
  assert.deepEqual([await count(page, ".band"), await count(page, ".band.spangram")], [7, 1]);
});

onPage("Strands is solved a hint at a time, with no spoiler", "#rules=strands", async (page) => {
  const [board] = reader.generate({ cover: river, spangram: "on the rivers", seed: 1 });
  await page.click("#hint");
  assert.match(await text(page, "#cover-message"), /every tile/);
  await tile(page, 0).click();
  await page.keyboard.type(board.text.replaceAll("/", ""));
  await page.fill("#theme-words", "7");
  await page.fill("#have", "otter beaver salmon turtle dragonfly");
  assert.equal(await count(page, ".hinted"), 0);
  await page.click("#hint");
  assert.deepEqual([await count(page, ".band"), await count(page, ".hinted")], [5, 5]);
  assert.doesNotMatch((await page.content()) + page.url(), /heron|rivers/i);
  await page.click("#peek");
  await page.reload();
  assert.match(await text(page, "#hint-text"), /5 marked tiles make one word. h····$/);
  await page.click("#tick");
  assert.ok((await chips(page, "#cover-words")).includes("heron"));
  assert.equal(await count(page, ".hinted"), 0);
  await page.click("#reveal");
  assert.ok((await chips(page, "#cover-words")).includes("ontherivers"));
  await page.fill("#have", "zebra");
  assert.match(await text(page, "#cover-message"), /“zebra” is not on the board/);
  await page.fill("#have", "");
  await tile(page, 0).click();
  await page.keyboard.type("x");
  assert.deepEqual(await chips(page, "#cover-words"), []);
});
