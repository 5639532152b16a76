// Judge.

import assert from "node:assert/strict";
import { newTab, pageTests, settled, text, tiles, unfold, visit, words } from "./browser.js";

const onPage = pageTests();

const round = "#mode=judge&board=pers/latg/sine/ters";

onPage("a table's game is settled, with names as text", round, async (page) => {
  await page.getByLabel("Player 1's name").fill("<img src=x>");
  await page.getByLabel("Player 1's words").fill("plates, pat at\nplates <b>");
  await page.getByLabel("Player 2's words").fill("pat line");
  await settled(page);
  await page.reload();
  assert.equal(await text(page, "#outcome"), "<img src=x> wins with 3 points");
  assert.deepEqual((await words(page, "#rulings")).slice(0, 6), [
    "plates 3",
    "pat shared with another player, so struck",
    "at too short: a word needs 3 letters",
    "plates repeated: it counts once",
    "<b> not in the dictionary",
    "line 1",
  ]);
  await page.click("#add-player");
  await page.keyboard.type("<img src=x>");
  assert.match(await text(page, "#judge-message"), /same name/);
  await page.getByLabel("Player 3's name").fill("West");
  await page.getByLabel("Player 3's words").fill("liners");
  assert.equal(await text(page, "#outcome"), "<img src=x> and West tie with 3 points");
});

async function enter(page, ...sheets) {
  for (const [i, own] of sheets.entries())
    await page.getByLabel(`Player ${i + 1}'s words`).fill(own);
  await settled(page);
}

async function overrule(page, word) {
  await page.locator("#rulings .word", { hasText: word }).first().click();
  await page.click("#overrule");
  await settled(page);
}

const totals = async (page) => (
  await settled(page),
  page.locator("#standings tfoot td").allTextContents()
);

onPage(
  "an evening has totals, a target, the table's rulings and corrections",
  round,
  async (page) => {
    await enter(page, "plates lasint", "line");
    await unfold(page, "Target");
    await page.fill("#target", "9");
    await overrule(page, "lasint");
    assert.equal(await text(page, "#outcome"), "Round 1: Player 1 wins with 6 points");
    await page.click("#next-round");
    await unfold(page, "Size");
    await page.fill("#board-text", "sal/tie/xnx");
    await settled(page);
    await enter(page, "LASINT", "line tin");
    assert.deepEqual(await totals(page), ["9", "3"]);
    assert.match(await text(page, "#target-message"), /^Player 1 has reached the target/);
    await overrule(page, "line");
    assert.ok((await words(page, "#rulings")).includes("line struck by the table"));
    assert.deepEqual(await totals(page), ["9", "1"]);
    await page.getByRole("button", { name: "Round 1" }).click();
    await enter(page, "lasint", "line lasint");
    await page.getByRole("button", { name: "Take back the ruling on line" }).click();
    await page.reload();
    assert.deepEqual(await totals(page), ["3", "3"]);
    assert.match(await text(page, "#target-message"), /needs 6 more/);
  },
);

onPage("a round keeps its board, from any address and in two tabs", round, async (page, host) => {
  await enter(page, "Pates, #gone, line");
  assert.deepEqual((await words(page, "#rulings")).slice(0, 3), [
    "Pates 2",
    "line 1",
    "#gone not in the dictionary",
  ]);
  const other = await newTab(page, host.address);
  await other.click("#to-judge");
  assert.match(await tiles(other), /^P E R S L A/);
  await other.getByLabel("Player 2's words").fill("plastering");
  await page.getByLabel("Player 1's name").fill("North");
  await page.locator("#outcome", { hasText: "Player 2 wins with 11" }).waitFor();
  await visit(other, `${host.address}#mode=judge&board=ca/ts`);
  await enter(other, "cats");
  assert.deepEqual(await totals(other), ["4", "11"]);
  assert.equal(await other.getByLabel("Player 1's name").inputValue(), "North");
});

onPage(
  "a stranger's link adds no round, and a judged board is not replaced unasked",
  round,
  async (page, host) => {
    await enter(page, "plates");
    const own = page.url();
    for (const link of ["evening=other&round=0&board=ca/ts", "board=do/gs"])
      await visit(page, `${host.address}#mode=judge&${link}`);
    await visit(page, own);
    assert.equal(await page.locator("#standings").count(), 0);
    await page.evaluate(() => void (window.confirm = () => false));
    await page.click("#roll");
    assert.match(await tiles(page), /^P E R S/);
  },
);
