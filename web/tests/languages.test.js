// The words' language, and that of the page's own text.

import assert from "node:assert/strict";
import {
  hash,
  loadList,
  pageTests,
  settled,
  text,
  tile,
  tiles,
  travel,
  unfold,
  visit,
  words,
} from "./browser.js";

const onPage = pageTests();

const remedy = (page, name) => page.locator("#list-message").getByRole("button", { name }).click();

onPage(
  "a first visit follows the browser, and a link keeps its own words",
  "",
  async (page, host) => {
    assert.equal(await text(page, "#roll"), "Würfeln");
    assert.match(hash(page), /&pack=1&language=de&/);
    assert.equal(await page.getAttribute("html", "lang"), "de");
    await page.click("#to-play");
    await page.click("#daily");
    assert.match((await settled(page), hash(page)), /language=de/);
    await visit(page, `${host.address}#board=ca/ts`);
    assert.equal(await text(page, "#list-message"), "Englisch");
    await page.selectOption("#text-language", "pl");
    await page.locator("#roll", { hasText: "Losuj" }).waitFor();
    await page.reload();
    assert.match(await text(page, "#totals"), /^\d+ słów · /);
  },
  { locale: "de-AT" },
);

onPage(
  "foreign letters bring an offer, and English words are never silent",
  "#board=ab/cd",
  async (page, host) => {
    await tile(page, 0).click();
    await page.keyboard.type("żółw");
    await remedy(page, "Polish");
    assert.equal(await tiles(page), "Ż Ó Ł W");
    assert.ok((await words(page)).includes("żółw"));
    await visit(page, `${host.address}#board=co/et&language=fr&edition=2`);
    assert.match(await text(page, "#list-message"), /made with English words/);
    await remedy(page, "French");
    assert.match((await words(page)).join(), /côté/);
    await visit(page, `${host.address}#board=ca/ts&language=sv`);
    assert.match(await text(page, "#list-message"), /the words are English/);
    await visit(page, `${host.address}#mode=make`);
    await page.fill("#make-words", "año");
    await remedy(page, "Spanish");
    await page.click("#order .primary");
    assert.match(await tiles(page), /Ñ/);
  },
);

onPage("a list in another language is told of in plain sight", "#board=ba/mu", async (page) => {
  await page.click("#clear");
  await page.keyboard.type("baum");
  await loadList(page, "de.txt", "Baum\nfür\nGröße\nüber\nmüde\n");
  assert.match(await page.locator("#list-message").innerText(), /2 with a capital/);
  await remedy(page, "German");
  assert.deepEqual(await words(page), ["Baum"]);
  await unfold(page, "Words");
  await page.check("#clean");
  assert.match(await text(page, "#list-message"), /only English rude words/);
  await travel(page, "back");
  assert.match(await text(page, "#list-message"), /“de.txt” is not in use/);
  await remedy(page, "Close");
  assert.equal(await text(page, "#list-message"), "");
});
