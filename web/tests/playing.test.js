// Play.

import assert from "node:assert/strict";
import { Solver } from "boggle-engine";
import readCode from "jsqr";
import {
  at,
  challengeOn,
  claim,
  gameBoard,
  hash,
  middleOf,
  newTab,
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

const richest = "pers/latg/sine/ters";
const best = challengeOn(richest, "&seconds=60&beat=4");
const middles = (page, indices) => Promise.all(indices.map((index) => middleOf(tile(page, index))));
const rules = (page, verdict) => page.locator("#verdict", { hasText: verdict }).waitFor();
const common = await Solver.create({ vocabulary: "common" });
const wordOn = async (page, index = 0) => (
  await settled(page),
  common.solve(gameBoard(page)).words[index].word
);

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
    await tile(page, 1).tap();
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
    assert.match(await text(page, "#hint-text"), /^[A-Z] [A-Z]( _)+ \(/);
    await page.fill("#play-word", "left");
    assert.match(await text(page, "#clock"), /^0:[12]\d|0:30$/);
    await page.clock.fastForward(31_000);
    await page
      .locator("#result", { hasText: "11 points from 1 word, with 2 hints. You beat your friend!" })
      .waitFor();
    await page.keyboard.press("Enter");
    assert.deepEqual(
      [await text(page, "#clock"), await page.locator("#share-link").count()],
      ["Time's up", 0],
    );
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
    await visit(page, link.slice(0, -4));
    assert.match(await text(page, "#board-message"), /cut short/);
    await visit(page, link);
    assert.match(await text(page, "#board-message"), /your own challenge/);
    const friend = await page.context().browser().newPage();
    await visit(friend, link);
    assert.match(await text(friend, "#invitation"), /scored 11 points .* in 1:00/);
    await friend.close();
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
    assert.match(hash(page), /&day=2026-12-27&/);
    await claim(page, await wordOn(page));
    await page.click("#finish");
    assert.match(await text(page, "#result"), /streak is 2 days/);
  },
  { ...at("2026-12-26T23:30Z"), timezoneId: "Asia/Tokyo" },
);

onPage("new boards are clean and never dull, in any game", "", async (page, host) => {
  const all = await Solver.create();
  const clean = await Solver.create({ clean: true });
  for (const rules of ["classic", "big", "ruzzle"]) {
    await visit(page, `${host.address}#mode=play&view=lobby&rules=${rules}`);
    await page.click("#deal");
    await settled(page);
    const board = gameBoard(page);
    const count = (solver) => solver.withRules({ rules }).score(board).word_count;
    assert.ok(count(common) >= 60 && count(clean) === count(all), board);
    assert.equal(await page.locator(".bonus").count(), rules === "ruzzle" ? 4 : 0);
  }
});

onPage("no game under way is lost to another", "#mode=play", async (page, host) => {
  await page.selectOption("#timer", "0");
  await page.click("#deal");
  const first = await wordOn(page);
  await claim(page, first);
  await visit(page, host.address + best);
  await page.click("#decline");
  await page.click("#daily");
  await settled(page);
  await visit(page, host.address + best);
  await page.click("#start");
  await page.click("#to-lobby");
  assert.equal(await page.locator("#running li").count(), 2);
  await page.locator("#running button").last().click();
  assert.deepEqual(
    (await words(page, "#play-words")).map((word) => word.split(" ")[0]),
    [first],
  );
});

onPage(
  "two tabs on one game keep each other's words, and it ends in both",
  challengeOn(richest),
  async (page) => {
    await page.click("#start");
    const other = await newTab(page, page.url());
    await Promise.all([claim(page, "plates"), claim(other, "line")]);
    await other.click("#finish");
    await page.locator("#result", { hasText: "4 points from 2 words. You tied" }).waitFor();
    await other.close();
    await page.reload();
    assert.match(await text(page, "#result"), /^4 points from 2 words/);
  },
);

onPage(
  "a new day moves the lobby on, and yesterday's game keeps its date",
  "#mode=play",
  async (page) => {
    assert.match(await text(page, "#daily-note"), /^January 1: .* at 9:00.AM\./);
    await page.selectOption("#timer", "0");
    await page.click("#daily");
    await claim(page, await wordOn(page));
    const other = await newTab(page, page.url());
    await other.click("#to-lobby");
    await page.clock.fastForward(3_600_000);
    await other.locator("#daily-note", { hasText: /^January 2.*streak is 1 day/ }).waitFor();
    assert.equal(await text(other, "#daily"), "Play today's board");
    await page.locator("#clock", { hasText: "Board of January 1" }).waitFor();
    await other.click("#to-history");
    await other.locator("#past-days button", { hasText: "December 27" }).click();
    assert.match((await settled(other), hash(other)), /&day=2026-12-27&/);
  },
  { ...at("2027-01-01T23:30Z"), timezoneId: "Asia/Tokyo" },
);

const ofTheDay = (more) => challengeOn("nmde/ieoo/styr/yspo", `&edition=2&clean=1${more}`);

onPage(
  "a challenge on today's board counts, says where its terms differ, and is played once",
  ofTheDay("&seconds=60&beat=40&wrap=1"),
  async (page, host) => {
    assert.match(await text(page, "#invitation"), /Edges join/);
    await visit(page, host.address + ofTheDay("&seconds=60&beat=40"));
    await page.click("#start");
    await claim(page, "time");
    await page.click("#finish");
    await page.clock.fastForward(600_000);
    await visit(page, host.address + ofTheDay("&seconds=0&beat=30"));
    assert.match(await text(page, "#result"), /^1 point .* wins, with 30. Your streak is 1 day/);
    assert.match(
      await text(page, "#board-message"),
      /friend played with no timer, and you in 1:00/,
    );
    assert.equal(await text(page, "#clock"), "Finished");
  },
  at("2027-01-01T12:00Z"),
);

onPage(
  "the history has figures, and practice plants what was missed",
  challengeOn(richest),
  async (page) => {
    await page.click("#start");
    await claim(page, "plastering");
    await page.click("#finish");
    await page.click("#again");
    await page.click("#to-history");
    assert.match(await text(page, "#figures"), /^Games1Best score11Longest wordplastering/);
    assert.equal(await page.locator("#chart rect").count(), 1);
    const [missed] = (await text(page, "#missed-most li >> nth=0")).split(" ");
    await page.click("#practise");
    await claim(page, missed);
    await page.click("#finish");
    assert.match(
      await text(page, "#result"),
      new RegExp(`practice words were .*${missed}.*you found 1`),
    );
  },
);

onPage("a table of phones gets one board from a QR code", "#mode=play&rules=big", async (page) => {
  await page.click("#with-friends");
  const pixels = await page.locator("#qr-code").evaluate((code) => {
    const side = 4 * code.viewBox.baseVal.width;
    const pen = new OffscreenCanvas(side, side).getContext("2d");
    pen.fillStyle = "white";
    pen.fillRect(0, 0, side, side);
    pen.scale(4, 4);
    pen.fillStyle = "black";
    pen.fill(new Path2D(code.firstChild.getAttribute("d")));
    return [...pen.getImageData(0, 0, side, side).data];
  });
  const side = Math.sqrt(pixels.length / 4);
  const friend = await page.context().browser().newPage();
  await visit(friend, readCode(Uint8ClampedArray.from(pixels), side, side).data);
  for (const player of [page, friend]) await player.click("#start");
  assert.match(await tiles(page), /^(\w+ ){24}\w+$/);
  assert.equal(await tiles(friend), await tiles(page));
  await friend.close();
});

onPage(
  "a game's own words stay with it, and the keyboard's focus is never dropped",
  "#mode=play",
  async (page) => {
    const press = async (id) => {
      await page.keyboard.press("Shift");
      await page.locator(id).press("Enter");
      await settled(page);
      assert.ok(await page.evaluate(() => document.activeElement.closest("main")), id);
    };
    for (const id of ["#to-history", "#to-lobby", "#with-friends", "#decline", "#daily"])
      await press(id);
    await page.click("#to-solve");
    assert.match((await settled(page), hash(page)), /&edition=3&board=/);
  },
);
