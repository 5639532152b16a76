// Play, Judge and Make.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Solver } from "boggle-engine";
import {
  middleOf,
  pageTests,
  phone,
  settled,
  swipe,
  text,
  tile,
  tiles,
  visit,
  words,
} from "./browser.js";

const onPage = pageTests();

const best = `#v=2&size=4x4&mode=play&rules=classic&seconds=60&beat=4&game=${Buffer.from("pers/latg/sine/ters").toString("base64url")}`;
const middles = (page, indices) => Promise.all(indices.map((index) => middleOf(tile(page, index))));
const rules = (page, verdict) => page.locator("#verdict", { hasText: verdict }).waitFor();
const keptGame = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem("boggle-game")).value);
const at = (time) => ({ prepare: (page) => page.clock.install({ time: new Date(time) }) });

async function claim(page, word, verdict) {
  await page.fill("#play-word", word);
  await page.keyboard.press("Enter");
  await rules(page, verdict);
}

onPage(
  "words are traced by finger, mouse or keyboard, and ruled on",
  best,
  async (page) => {
    assert.doesNotMatch(await tiles(page), /[A-Z]/);
    await page.tap("#start");
    await settled(page);
    await swipe(page, await middles(page, [0, 4, 5, 6, 7, 6, 11, 15]));
    await rules(page, "PLATES +3");
    await swipe(page, await middles(page, [0, 3]));
    await rules(page, /PERS (\+1|not in the dictionary)/);
    await swipe(page, await middles(page, [5, 6]));
    await rules(page, "AT too short");
    for (const index of [4, 9, 10, 11, 11]) await tile(page, index).tap();
    await rules(page, "LINE +1");
    for (const [i, { x, y }] of (await middles(page, [4, 9, 10, 11])).entries()) {
      await page.mouse.move(x, y);
      if (i === 0) await page.mouse.down();
    }
    await page.mouse.up();
    await rules(page, "LINE already found");
    await page.locator("#play-word").focus();
    await page.keyboard.press("Shift+Tab");
    for (const key of ["Space", "ArrowRight", "Space", "ArrowRight", "Space", "Enter"])
      await page.keyboard.press(key);
    await rules(page, "PER +1");
    await claim(page, "Plátes", "already found");
    await claim(page, "cat", "not on the board");
    await claim(page, "<b>x", "<B>X");
    await page.locator("#bars", { hasText: /6 letters1 \/ \d+/ }).waitFor();
  },
  phone,
);

onPage(
  "a game resumes, runs out, and shows what was missed",
  best,
  async (page) => {
    await page.click("#start");
    await claim(page, "plastering", "+11");
    await page.click("#hint");
    await page.click("#hint");
    assert.match(await text(page, "#hint-text"), /^[A-Z] [A-Z]( _)+ \(/);
    await page.clock.fastForward(30_000);
    await page.reload();
    assert.deepEqual(await words(page, "#play-words"), ["plastering 11"]);
    assert.match(await text(page, "#clock"), /^0:[12]\d|0:30$/);
    await page.clock.fastForward(31_000);
    await page
      .locator("#result", { hasText: "11 points from 1 word, with 2 hints. You beat your friend!" })
      .waitFor();
    assert.deepEqual(await page.locator("#play-words .heading b").allTextContents(), [
      "Found",
      "Missed: common words",
      "Missed: rarer words",
    ]);
    await page.locator("#play-words .word").nth(1).click();
    assert.ok((await page.locator(".arrow").count()) > 5);

    await page.click("#share");
    const link = await page.inputValue("#share-link");
    assert.doesNotMatch(link, /pers|plaster/);
    await page.evaluate(() => localStorage.clear());
    await visit(page, link.slice(0, -4));
    assert.match(await text(page, "#board-message"), /cut short/);
    await visit(page, link);
    assert.match(await text(page, "#invitation"), /scored 11 points .* in 1:00/);
  },
  at("2027-01-01"),
);

onPage(
  "the daily board never changes, and makes a streak",
  "#mode=play&rules=big",
  async (page) => {
    await page.click("#daily");
    assert.equal(await tiles(page), "D E E N P R L T O S I O N I N P");
    await claim(page, "iron", "+1");
    await page.click("#finish");
    await page.click("#again");
    assert.equal(await text(page, "#daily"), "See today's result");
    await page.clock.fastForward(3_600_000);
    await page.reload();
    await page.click("#daily");
    await settled(page);
    const { board, day } = await keptGame(page);
    assert.equal(day, "2026-12-27");
    await claim(
      page,
      (await Solver.create({ vocabulary: "common" })).solve(board).words[0].word,
      "+",
    );
    await page.click("#finish");
    assert.match(await text(page, "#result"), /streak is 2 days/);
  },
  { ...at("2026-12-26T23:30Z"), timezoneId: "Asia/Tokyo" },
);

onPage("new boards are clean and never dull, in any game", "", async (page, host) => {
  const [all, common] = [await Solver.create(), await Solver.create({ vocabulary: "common" })];
  const clean = await Solver.create({ clean: true });
  for (const rules of ["classic", "big", "ruzzle"]) {
    await page.evaluate(() => localStorage.clear());
    await visit(page, `${host.address}#mode=play&rules=${rules}`);
    await page.click("#deal");
    await settled(page);
    const { board } = await keptGame(page);
    const count = (solver) => solver.withRules({ rules }).score(board).word_count;
    assert.ok(count(common) >= 60 && count(clean) === count(all), board);
    assert.equal(await page.locator(".bonus").count(), rules === "ruzzle" ? 4 : 0);
  }
});

onPage(
  "a table's game is settled, with names as text",
  "#mode=judge&board=pers/latg/sine/ters",
  async (page) => {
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
  },
);

onPage("boards are made to order, and printed", "#mode=make", async (page) => {
  await page.fill("#make-words", "planet comet\norbit, galaxy");
  await page.fill("#make-title", "<Space>");
  await page.fill("#make-count", "2");
  await page.click("#order .primary");
  assert.deepEqual((await words(page, "#made")).sort(), ["comet", "galaxy", "orbit", "planet"]);
  await page.locator("#made .word", { hasText: "galaxy" }).click();
  assert.equal(
    (await page.locator(".on-route .letters").allTextContents()).sort().join(""),
    "AAGLXY",
  );
  const [saved] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  assert.match(readFileSync(await saved.path(), "utf8"), /&#60;Space&#62;.*galaxy/s);
  await page.click("#print");
  const sheet = page.frameLocator("iframe").locator("svg").first();
  assert.notEqual(await sheet.evaluate(() => document.styleSheets[0].cssRules.length), 0);
  await page.fill("#make-words", "pneumonoultramicroscopicsilicovolcanoconiosis");
  await page.click("#order .primary");
  assert.match(await text(page, "#make-message"), /too long/);
});

for (const list of [
  "Spelling Words\n1. cat\n2. dog",
  "Week 12: cat, dog",
  "My list\ncat dog",
  "Cat dog",
  "word,level\ncat,easy\ndog,hard",
]) {
  onPage(`only the words are hidden of ${JSON.stringify(list)}`, "#mode=make", async (page) => {
    await page.fill("#make-words", list);
    await page.click("#order .primary");
    const hidden = (await words(page, "#made")).map((word) => word.toLowerCase());
    assert.deepEqual(hidden.sort(), ["cat", "dog"]);
  });
}
