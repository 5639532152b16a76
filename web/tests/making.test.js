// Make.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { pageTests, settled, text, tile, tiles, visit, words } from "./browser.js";

const onPage = pageTests();

const toHide = async (page) => (
  await settled(page),
  page.locator("#to-hide span").allTextContents()
);

async function saved(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return readFileSync(await file.path(), "utf8");
}

async function order(page, list) {
  await page.fill("#make-words", list);
  await page.click("#order .primary");
  await settled(page);
}

onPage("boards are made to order, and printed", "#mode=make", async (page) => {
  await page.fill("#make-words", "planet\ncomet\norbit, galaxy");
  await page.fill("#make-title", "<Space>");
  await page.fill("#make-count", "2");
  await page.click("#order .primary");
  assert.deepEqual((await words(page, "#made")).sort(), ["comet", "galaxy", "orbit", "planet"]);
  await page.locator("#made .word", { hasText: "galaxy" }).click();
  assert.equal(
    (await page.locator(".on-route .letters").allTextContents()).sort().join(""),
    "AAGLXY",
  );
  assert.match(await saved(page), /&#60;Space&#62;.*galaxy/s);
  await page.click("#print");
  const sheet = page.frameLocator("iframe").locator("svg").first();
  assert.notEqual(await sheet.evaluate(() => document.styleSheets[0].cssRules.length), 0);
  await page.click("#to-order");
  await page.fill("#make-words", "pneumonoultramicroscopicsilicovolcanoconiosis");
  await page.fill("#make-count", "");
  await page.click("#order .primary");
  assert.match(await text(page, "#make-message"), /too long/);
  assert.equal(await page.locator("#print").count(), 0);
  await page.locator("#saved-sets button", { hasText: "<Space>" }).first().click();
  assert.equal((await words(page, "#made")).length, 4);
});

onPage(
  "the words are shown before anything is made, and can be mended",
  "#mode=make&rules=big",
  async (page) => {
    const lists = [
      "Spelling Words\n1. cat\n2. dog",
      "Week 12: cat, dog",
      "My list\ncat dog",
      "Cat dog",
      "cat - a small furry pet\ndog - a pet that barks",
      "word,level\ncat,easy\ndog,hard",
    ];
    for (const list of lists) {
      await page.fill("#make-words", list);
      assert.equal((await toHide(page)).join().toLowerCase(), "cat,dog", list);
    }
    assert.match(await text(page, "#words-message"), /asks for 4 letters or more.*: cat, dog/);
    assert.match(await text(page, "#list-message"), /^Big · 4 letters or more/);
    await page.selectOption("#make-reading", "2");
    assert.deepEqual(await toHide(page), ["easy", "hard"]);
    await page.getByRole("button", { name: "Leave out easy" }).click();
    assert.deepEqual(
      [await toHide(page), await page.inputValue("#make-words")],
      [["hard"], "hard"],
    );
    await page.fill("#make-count", "25");
    await page.click("#order .primary");
    assert.match(await text(page, "#make-message"), /^25 boards for 1 word/);
    await page.fill("#make-words", "");
    await page.click("#order .primary");
    assert.match(await text(page, "#make-message"), /^Give some words/);
  },
);

onPage(
  "a set's link gives the same sheets, with a word bank or clues",
  "#mode=make",
  async (page) => {
    await order(page, "geese, comet, don't, February");
    await page.fill("#make-title", "Birds & stars");
    await page.selectOption("#make-extra", "bank");
    const sheets = await saved(page);
    assert.match(sheets, /Birds &#38; stars.*class="bank".*February.*Answers/s);
    const colleague = await page.context().browser().newPage();
    await visit(colleague, page.url().slice(0, -2));
    assert.match(await text(colleague, "#make-message"), /cut short/);
    await visit(colleague, page.url());
    assert.equal(await saved(colleague), sheets);
    await colleague.close();
    await page.reload();
    assert.equal(await saved(page), sheets);
    await page.selectOption("#make-extra", "clues");
    assert.match(await saved(page), /<li>web-footed/);
  },
);

onPage(
  "tiles and words are locked, the rest is rolled, and a change shows its words",
  "#mode=make",
  async (page) => {
    await order(page, "planet");
    const route = () =>
      page.locator(".tile").evaluateAll((all) => all.map((own) => own.matches(".on-route")));
    const locked = () => page.locator(".locked .letters").allTextContents();
    await page.click("#made .word");
    const free = (await route()).indexOf(false);
    await page.click("#lock");
    await tile(page, free).click();
    const [before, kept] = [await tiles(page), await locked()];
    assert.equal(kept.length, 7);
    await page.click("#reroll");
    assert.notEqual(await tiles(page), before);
    assert.deepEqual(await locked(), kept);
    await page.click("#edit");
    await tile(page, 0).click();
    await page.keyboard.type("z".repeat(25));
    assert.match(await text(page, "#word-changes"), /^Gone/);
    assert.match(await text(page, "#make-message"), /no longer on their boards.*planet/);
    await tile(page, 0).click();
    await page.keyboard.type("cat");
    await page.locator("#word-changes", { hasText: "New (1): cat" }).waitFor();
    await tile(page, 0).click();
    await page.keyboard.type("crap");
    assert.match(await text(page, "#make-message"), /spells a rude word/);
  },
);

onPage("an order goes on in another mode, and after a reload", "#mode=make", async (page) => {
  await page.fill("#make-words", "comet");
  await page.evaluate(() => {
    document.querySelector("#order .primary").click();
    document.getElementById("to-solve").click();
  });
  await settled(page);
  await page.click("#to-make");
  assert.deepEqual(await words(page, "#made"), ["comet"]);
  await page.click("#new-set");
  await page.fill("#make-words", "orbit");
  await page.click("#order .primary");
  await page.reload();
  await page.locator("#made", { hasText: "orbit" }).waitFor();
});
