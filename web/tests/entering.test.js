// Entering a board: typing, pasting, and taking it back.

import assert from "node:assert/strict";
import {
  compose,
  hash,
  pageTests,
  phone,
  settled,
  swipe,
  middleOf,
  text,
  tile,
  tiles,
  travel,
  unfold,
  words,
} from "./browser.js";

const onPage = pageTests();

const quit = "#board=qi/te&vocabulary=common";
const nine = "#board=abc/def/ghi";

async function typeAt(page, index, ...keys) {
  await tile(page, index).click();
  for (const key of keys)
    await (/^(Backspace|Delete|Enter|Arrow)/.test(key)
      ? page.keyboard.press(key)
      : page.keyboard.type(key));
  return tiles(page);
}

async function paste(page, pasted) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), pasted);
  await page.keyboard.press("Control+v");
  await page.waitForTimeout(50);
  return tiles(page);
}
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };

onPage("Q and u are one tile, and a second u is another", nine, async (page) => {
  assert.equal(await typeAt(page, 0, "Quit"), "Qu I T D E F G H I");
  assert.equal(await typeAt(page, 0, "quu", "qa"), "Qu U Qu A E F G H I");
  assert.equal(await typeAt(page, 0, "[th]?.7[a|e][re-]"), "Th ? . A|E Re- F G H I");
  assert.equal(await typeAt(page, 8, "xy"), "Th ? . A|E Re- F G H X");
  assert.match(await text(page, "#board-message"), /is full/);
  await typeAt(page, 0, "7");
  assert.match(await text(page, "#board-message"), /“7” is no tile/);
});

onPage("Backspace takes back the typo, and clears a hole", "#board=abc/d.f/g.i", async (page) => {
  assert.equal(await typeAt(page, 0, "xz", "Backspace", "y"), "X Y C D . F G . I");
  assert.equal(await typeAt(page, 4, "Backspace"), "X Y C D _ F G . I");
  assert.equal(await typeAt(page, 7, "Delete"), "X Y C D _ F G _ I");
  assert.equal(await typeAt(page, 8, "z", "Backspace"), "X Y C D _ F G _ _");
});

onPage("Enter is the next row while typing, and otherwise the filter", quit, async (page) => {
  assert.equal(await typeAt(page, 0, "qi", "Enter", "te", "Enter"), "Qu I T E");
  assert.equal(await text(page, "#totals"), "4 words · 6 points");
  assert.equal(await typeAt(page, 0, "q", "Enter", "te"), "Qu I T E");
  await typeAt(page, 1, "ArrowDown", "Enter");
  assert.match(await text(page, "#totals"), /^3 of 4 words/);
  assert.match(hash(page), /&through=2,2&/);
  await page.click("#through");
  assert.equal((await words(page)).length, 4);
  assert.equal(await page.locator(":focus").getAttribute("id"), "words");
});

onPage("a special tile goes to the chosen tile, or waits for one", nine, async (page) => {
  const any = page.getByRole("button", { name: "Any" });
  const place = await any.boundingBox();
  await any.click();
  assert.match(await text(page, "#caption"), /tap the tile/);
  assert.equal(await typeAt(page, 4), "A B C D ? F G H I");
  await page.getByRole("button", { name: "Th", exact: true }).click();
  assert.deepEqual(await any.boundingBox(), place);
  await any.click();
  await page.getByRole("button", { name: "More" }).click();
  await page.keyboard.type("-ing\n");
  assert.equal(await tiles(page), "A B C D ? Th ? -Ing I");
});

onPage(
  "a letter or a row is pasted at the tile, and anything more is a board",
  nine,
  async (page) => {
    await tile(page, 4).click();
    assert.equal(await paste(page, "x"), "A B C D X F G H I");
    await tile(page, 6).click();
    assert.equal(await paste(page, "Qu Th E"), "A B C D X F Qu Th E");
    assert.equal(await paste(page, "Round 1:\r\nc,a,Qu\r\nt,s,É"), "C A Qu T S E");
    assert.match(await text(page, "#board-message"), /Round 1/);
    assert.equal(await page.locator(":focus").getAttribute("id"), "entry");
    await paste(page, "abc/ab");
    assert.equal(await text(page, "#board-message"), "Row 2 has 2 tiles, but row 1 has 3.");
    assert.ok((await words(page)).includes("cats"));
    await paste(page, "abcde");
    assert.match(await text(page, "#board-message"), /^5 tiles make no square. Put \/ [^-]*$/);
    assert.equal(await paste(page, "North: O A\nT H"), "O A T H");
    assert.match(await text(page, "#board-message"), /North/);
  },
  clipboard,
);

onPage(
  "Undo and Back restore a typed board",
  nine,
  async (page) => {
    const typed = await typeAt(page, 0, "xy", "Delete");
    await unfold(page, "Size");
    const setRows = (count) => page.fill("#rows", count).then(() => page.keyboard.press("Tab"));
    const changes = [
      () => page.click("#roll"),
      () => page.click("#clear"),
      () => setRows("2"),
      () =>
        tile(page, 0)
          .click()
          .then(() => paste(page, "ab/cd")),
    ];
    for (const back of [() => page.click("#undo"), () => travel(page, "back")]) {
      for (const change of changes) {
        await change();
        assert.notEqual(await tiles(page), typed);
        await back();
        await page.waitForTimeout(50);
        assert.equal(await tiles(page), typed);
      }
    }
    await setRows("1");
    await setRows("3");
    assert.equal(await tiles(page), typed);
  },
  clipboard,
);

onPage("what was typed or pasted is folded anew", "#board=%C4%85b/cd", async (page) => {
  assert.equal(await typeAt(page, 1, "żó"), "A Z O D");
  await page.reload();
  await unfold(page, "Words");
  await page.selectOption("#language", "pl");
  assert.equal(await tiles(page), "Ą Ż Ó D");
});

onPage(
  "a keyboard that composes gives one letter a tile",
  `${nine}&language=none`,
  async (page) => {
    await tile(page, 0).click();
    await compose(page, ["´"], "é");
    await compose(page, ["c", "ca", "cax", "ca", "cat"], "cat");
    await compose(page, ["ㅎ", "하", "한", "학", "하나"], "하나");
    assert.equal(await tiles(page), "É C A T 하 나 G H I");
    assert.equal(await text(page, "#board-message"), "");
    // Android's Backspace sends no key.
    await page.evaluate(() => document.execCommand("delete"));
    assert.equal(await tiles(page), "É C A T 하 _ G H I");
  },
);

onPage("choosing a game sets it up, and bonuses are tapped on", "", async (page) => {
  await unfold(page, "Rules");
  await page.selectOption("#rules", "big");
  assert.equal((await tiles(page)).split(" ").length, 25);
  await unfold(page, "Size");
  await page.fill("#board-text", "sto/req");
  await settled(page);
  await page.selectOption("#rules", "word-hunt");
  assert.equal(await tiles(page), "S T O R E Q");
  await page.selectOption("#rules", "ruzzle");
  await page.getByRole("button", { name: "TW" }).click();
  for (const index of [0, 1, 1]) await tile(page, index).click();
  assert.match((await settled(page), decodeURIComponent(hash(page))), /board=\[s:tw]to\/req$/);
  assert.match((await words(page))[0], /^\w{4} 12$/);
  await page.selectOption("#rules", "squaredle");
  assert.match(await text(page, "#board-message"), /bonuses count only in Ruzzle/);
  assert.equal(await page.locator(".tile .starts").count(), 6);
});

onPage("what is tapped in mid-composition stays", `${nine}&rules=ruzzle`, async (page) => {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  await page.click("#clear");
  await compose(page, ["c", "ca"]);
  await press("DL");
  await press("Th");
  await compose(page, ["cas", "case"], "case");
  assert.equal(await tiles(page), "C A Th S E _ _ _ _");
  assert.equal(await page.locator(".tile").nth(1).locator(".bonus").textContent(), "DL");
  await compose(page, ["x", "xy"]);
  await page.click("#clear");
  await compose(page, ["xyt", "xyte", "xytea"]);
  await settled(page);
  await page.locator("#words .word").first().click();
  assert.equal(await tiles(page), "T E A _ _ _ _ _ _");
});

onPage(
  "the caption says what a tap does, and a new board has no old bonuses",
  `${nine}&rules=ruzzle`,
  async (page) => {
    assert.match(await text(page, "#caption"), /for its words/);
    assert.equal(await tile(page, 1).locator(".value").textContent(), "4");
    await typeAt(page, 0, "s4t1o");
    assert.match(decodeURIComponent(hash(page)), /board=\[s:tw]\[t:dl]o\//);
    await typeAt(page, 8, "n");
    assert.match(await text(page, "#caption"), /type its letter/);
    await page.getByRole("button", { name: "TL" }).click();
    assert.match(await text(page, "#caption"), /each tile that has TL/);
    await page.getByRole("button", { name: "TL" }).click();
    await typeAt(page, 0, "abc");
    assert.equal(await page.locator(".bonus").count(), 0);
    await page.locator("#check").focus();
    assert.equal(
      await page.locator(".cursor").evaluate((own) => getComputedStyle(own).outlineStyle),
      "none",
    );
  },
);

onPage("Undo takes away only the filter, and Redo brings it back", quit, async (page) => {
  await typeAt(page, 3, "t");
  await page.click("#edit");
  await tile(page, 2).click();
  await page.click("#undo");
  assert.deepEqual([await tiles(page), await page.locator("#through").count()], ["Qu I T T", 0]);
  await page.click("#redo");
  assert.match(await text(page, "#through"), /^Through T at 2,1/);
});

onPage(
  "the next board has the game's size, and Squaredle's gaps are spaces",
  nine,
  async (page) => {
    await unfold(page, "Rules");
    await page.selectOption("#rules", "big");
    assert.equal(await tiles(page), "A B C D E F G H I");
    await page.reload();
    await page.click("#roll");
    assert.equal((await tiles(page)).split(" ").length, 25);
    await unfold(page, "Rules");
    await page.selectOption("#rules", "squaredle");
    await settled(page);
    await page.click("#clear");
    await page.keyboard.type(" cat");
    assert.match(await tiles(page), /^\. C A T( _){12}$/);
  },
);

onPage(
  "one of the page's own links can be pasted on the board",
  nine,
  async (page, host) => {
    await tile(page, 0).click();
    await paste(page, `${host.address}#board=ca/ts&rules=party`);
    await page.waitForURL(/v=3.*party/);
    assert.equal(await tiles(page), "C A T S");
  },
  clipboard,
);

onPage(
  "on a phone, nothing moves in the tap that leaves a field",
  nine,
  async (page) => {
    await unfold(page, "Size");
    await page.tap("#rows");
    await page.fill("#rows", "6");
    await settled(page);
    await swipe(page, [await middleOf(page.locator("#roll"))], 60);
    await page.waitForURL(/size=6x3.*board=[^.]*$/);
    await page.tap("#to-judge");
    await page.getByLabel("Player 2's words").tap();
    await page.keyboard.type("tea");
    await page.locator("#add-player").scrollIntoViewIfNeeded();
    await swipe(page, [await middleOf(page.locator("#add-player"))], 60);
    await page.getByLabel("Player 3's name").waitFor();
  },
  phone,
);
