// The list of words, and the settings.

import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import {
  hash,
  loadList,
  middleOf,
  pageTests,
  phone,
  settled,
  swipe,
  text,
  tile,
  tiles,
  unfold,
  visit,
  words,
} from "./browser.js";

const onPage = pageTests();

const quit = "#board=qi/te&vocabulary=common";

onPage("opens on a rolled board, solved", "", async (page) => {
  assert.match(hash(page), /^#v=3&size=4x4&rules=classic&edition=3&board=([a-z]{4}\/){3}[a-z]{4}$/);
  assert.match(await text(page, "#totals"), /\d+ words? · [\d,]+ points?/);
});

onPage("the list is one stop for Tab, and the arrow keys move in it", quit, async (page) => {
  await page.locator(".word", { hasText: "quite" }).hover();
  assert.equal(await page.locator(".arrow").count(), 3);
  await page.locator("#grade").focus();
  await page.keyboard.press("Tab");
  assert.match(await text(page, "#spoken"), /Row 1, column 1; Row 1, column 2; Row 2, column 2/);
  for (const [key, word] of Object.entries({
    ArrowRight: "quite",
    ArrowDown: "quit",
    End: "tie",
  })) {
    await page.keyboard.press(key);
    assert.equal(await text(page, "#caption b"), word);
  }
  await page.keyboard.press("Enter");
  assert.match(await text(page, "#definition"), /noun: neckwear/);
  assert.equal(
    await page.getAttribute("#wiktionary", "href"),
    "https://en.wiktionary.org/wiki/tie",
  );
  await page.keyboard.press("Tab");
  assert.equal(await text(page, ":focus"), "Definition");
});

onPage("checks a word, until another is chosen", quit, async (page) => {
  const reasons = {
    it: /3 letters/,
    tiq: /dictionary/,
    cat: /on the board/,
    tee: /reuses a tile/,
    Quite: /for 2 points/,
  };
  for (const [word, reason] of Object.entries(reasons)) {
    await page.fill("#check", word);
    assert.match(await text(page, "#check-message"), reason);
  }
  await page.locator(".word", { hasText: "tie" }).click();
  assert.deepEqual(
    [await text(page, "#check-message"), await text(page, "#caption b")],
    ["", "tie"],
  );
});

onPage(
  "hints may hide the words, and clean leaves out rude ones",
  "#board=cr/pa&hints=only",
  async (page) => {
    assert.ok((await words(page)).every((word) => /^.·+$/.test(word)));
    await unfold(page, "Words");
    await page.selectOption("#hints", "none");
    assert.ok((await words(page)).includes("crap"));
    await page.check("#clean");
    assert.ok(!(await words(page)).includes("crap"));
  },
);

onPage("the shortest word that shows is the one that is used", quit, async (page) => {
  await unfold(page, "Rules");
  for (const [given, used] of [
    ["0", "1"],
    ["300", "255"],
    ["2.5", "3"],
  ]) {
    await page.fill("#min-length", given);
    await settled(page);
    assert.deepEqual(
      [await page.inputValue("#min-length"), /min-length=(\d+)/.exec(hash(page))[1]],
      [used, used],
    );
  }
});

onPage(
  "rolls to order, and a long roll can be stopped",
  "",
  async (page) => {
    await unfold(page, "Size");
    await page.fill("#rows", "3");
    await page.fill("#min-words", "77");
    await page.fill("#max-words", "77");
    await page.click("#roll");
    assert.match(await text(page, "#totals"), /^77 words/);
    assert.equal(await page.locator(".tile").count(), 12);
    await page.fill("#max-words", "5");
    await page.click("#roll");
    assert.match(await text(page, "#board-message"), /are more than the most/);
    await page.fill("#max-words", "");
    await page.fill("#min-words", "750");
    await page.click("#roll");
    await page.locator("#progress", { hasText: "Working" }).waitFor();
    assert.ok((await middleOf(page.locator("#stop"))).y < phone.viewport.height);
    await page.tap("#stop");
    assert.equal(await text(page, "#board-message"), "Stopped.");
    assert.match(await text(page, "#totals"), /^77 words/);
  },
  phone,
);

onPage("the next keystroke cancels a hard board", "#board=qi/te", async (page) => {
  await unfold(page, "Size");
  const stopped = page.workers()[0].waitForEvent("close");
  await page.fill("#board-text", "?".repeat(144));
  await page.waitForURL(/(%3F){12}/);
  await page.waitForTimeout(200);
  await page.fill("#board-text", "ca/ts");
  await stopped;
  assert.ok((await words(page)).includes("cats"));
});

onPage(
  "a list of one's own is kept, and its text stays text",
  "#board=co/te&language=fr",
  async (page, host) => {
    await unfold(page, "Words");
    await loadList(page, "old.gz", gzipSync('["toc"]'));
    assert.deepEqual(await words(page), ["toc"]);
    await loadList(page, "<i>mots.txt", "cote\ncôte\n<img src=x>");
    assert.match(await text(page, "#list-message"), /<img src=x>/);
    await loadList(page, "photo.png", Buffer.from("89504e470d0a1a0a0000000d49484452", "hex"));
    assert.match(await text(page, "#board-message"), /^photo.png.*: that is not text/);
    assert.deepEqual(await words(page), ["cote / côte"]);
    await page.fill("#check", "CÔTE");
    assert.equal(await text(page, "#caption b"), "côte");
    assert.match(
      await page.getAttribute("#wiktionary", "href"),
      /^https:..fr.wiktionary.*c%C3%B4te$/,
    );

    const link = page.url();
    await page.reload();
    assert.deepEqual(await words(page), ["cote / côte"]);
    await visit(page, host.address);
    assert.match(await text(page, "#list-message"), /<i>mots.txt” has 1 word/);
    await unfold(page, "Words");
    await page.getByRole("button", { name: "Forget <i>mots.txt" }).click();
    await settled(page);
    await visit(page, link);
    assert.match(
      await page.locator("#list-message").innerText(),
      /made with the word list “<i>mots.txt”/,
    );
  },
);

onPage(
  "on a phone, a route is whole and legible after a swipe",
  "#board=st?rea/lin[th]og/aed.es/rtsnip/oiaeml/cdrsty",
  async (page) => {
    for (const name of ["Size", "Rules", "Words"]) await unfold(page, name);
    await page.mouse.move(0, 0);
    for (let i = 0; i < 4; i++)
      await swipe(
        page,
        [620, 560, 500, 440, 380, 380].map((y) => ({ x: 6, y })),
      );
    await page.waitForTimeout(700);
    const view = await page.evaluate(() => [
      document.documentElement.scrollWidth,
      visualViewport.offsetTop,
      scrollY > 300,
    ]);
    assert.deepEqual(view, [360, 0, true]);
    await page.locator(".word", { hasText: /^strengthen$/ }).tap();
    const tray = await page.locator("#tray").boundingBox();
    assert.ok(tray.y >= 0 && tray.width > 300);
    assert.ok(
      await page
        .locator(".step")
        .first()
        .evaluate((step) => parseFloat(getComputedStyle(step).fontSize) >= 12),
    );
    await page.fill("#check", "twin");
    assert.match(await tiles(page), /^S T W R/);
  },
  phone,
);

onPage(
  "on a phone, only editing raises the keyboard",
  quit,
  async (page) => {
    const isTyping = () => page.evaluate(() => document.activeElement.matches("input"));
    await tile(page, 3).tap();
    assert.deepEqual([await words(page), await isTyping()], [["quiet", "quite", "tie"], false]);
    await page.tap("#edit");
    await tile(page, 1).tap();
    await page.keyboard.insertText("a");
    assert.deepEqual([await tiles(page), await isTyping()], ["Qu A T E", true]);
    await page.tap("#edit");
    assert.equal(await isTyping(), false);
  },
  phone,
);

onPage("words have grades, and are sorted and filtered by them", "#board=sta/eru", async (page) => {
  const grades = () =>
    page
      .locator("#words .word")
      .evaluateAll((all) => all.map(({ dataset }) => Number(dataset.grade)));
  await page.selectOption("#sort", "grade");
  await settled(page);
  const all = await grades();
  assert.deepEqual(all, [...all].sort());
  assert.ok(all[0] <= 2 && all.at(-1) >= 7);
  await page.selectOption("#grade", "3");
  await page.reload();
  assert.match(
    await text(page, "#totals"),
    new RegExp(`^${all.filter((grade) => grade <= 3).length} of ${all.length} words`),
  );
});

onPage("someone who plays Squaredle elsewhere gets hints for just the rest", quit, async (page) => {
  const starts = async () => (await settled(page), page.locator(".starts").allTextContents());
  await unfold(page, "Rules");
  await page.selectOption("#rules", "squaredle");
  await unfold(page, "Size");
  await page.fill("#board-text", "st/ea");
  const all = await words(page);
  assert.ok(all.length > 4 && all.every((word) => /^.···$/.test(word)));
  const before = await starts();
  await page.fill("#have", "Seat\nteas, zzz");
  assert.deepEqual(
    await starts(),
    before.map((count, place) => String(count - (place < 2))),
  );
  assert.match(await text(page, "#have-message"), /You have 2 words.*: zzz\./);
  await page.fill("#check", "east");
  await settled(page);
  await page.keyboard.press("Enter");
  await page.locator("#have-message", { hasText: "You have 3 words" }).waitFor();
  await page.locator("#words .word").first().click();
  assert.doesNotMatch(await page.locator("main").innerText(), /eats/i);
  await page.click("#peek");
  await page.reload();
  assert.deepEqual(
    (await words(page)).filter((word) => !/^.···$/.test(word)),
    ["ea··", "east", "seat", "teas"],
  );
  await page.locator("#words .word").first().click();
  await page.click("#tick");
  assert.ok((await words(page)).includes("eats"));
});

onPage("a range to roll in stays", "", async (page) => {
  await unfold(page, "Size");
  await page.fill("#min-words", "200");
  await page.reload();
  await page.click("#roll");
  assert.ok(parseInt(await text(page, "#totals")) >= 200);
});

onPage("an edit of a large list is another list", "#board=ca/ts", async (page) => {
  const filler = "zzzzzzzzz\n".repeat(210_000);
  for (const word of ["cat", "cas"]) {
    await loadList(page, "big.txt", `${word}\n${filler}`);
    assert.deepEqual(await words(page), [word]);
  }
});
