// Boards from pictures, which the browser draws.

import assert from "node:assert/strict";
import {
  hash,
  middleOf,
  pageTests,
  phone,
  settled,
  swipe,
  text,
  tile,
  tiles,
  unfold,
  words,
} from "./browser.js";

const test = pageTests();
const usual = "P E R S L A T G S I N E T E R S";

/** Each board is its rows and the place of its first tile. Letters in brackets lie on each other. */
async function pictureOf(page, boards, { type = "image/png", turned = false } = {}) {
  const address = await page.evaluate(
    ({ boards, type, turned }) => {
      const canvas = document.createElement("canvas");
      [canvas.width, canvas.height] = turned ? [400, 800] : [800, 400];
      const pen = canvas.getContext("2d");
      if (turned) pen.setTransform(0, -1, 1, 0, 0, 800);
      Object.assign(pen, { fillStyle: "#347", font: "bold 44px sans-serif", textAlign: "center" });
      pen.fillRect(0, 0, 800, 400);
      for (const [board, left] of boards) {
        for (const [row, line] of board.split("/").entries()) {
          for (const [column, letters] of line.match(/\[.*?\]|./g).entries()) {
            const [x, y] = [left + 70 * column, 60 + 70 * row];
            pen.fillStyle = "#fed";
            pen.fillRect(x + 3, y + 3, 64, 64);
            pen.fillStyle = "#111";
            for (const letter of letters.match(/\w/g)) pen.fillText(letter, x + 35, y + 51);
          }
        }
      }
      return canvas.toDataURL(type);
    },
    { boards, type, turned },
  );
  return Buffer.from(address.split(",")[1], "base64");
}

const usualPicture = (page, options) => pictureOf(page, [["PERS/LATG/SINE/TERS", 60]], options);

async function choose(page, buffer) {
  const chooser = page.waitForEvent("filechooser");
  await page.click("#choose-picture");
  await (await chooser).setFiles({ name: "shot", mimeType: "image/png", buffer });
  await settled(page);
}

/** Drags the corners, to places in the picture's own pixels, and reads what is within them. */
async function frame(page, left, top, right, bottom) {
  await page.tap("#move-corners");
  const box = await page.locator("#framed").boundingBox();
  for (const [index, x, y] of [
    [1, right, top],
    [2, right, bottom],
    [0, left, top],
    [3, left, bottom],
  ]) {
    const from = await middleOf(page.locator(".handle").nth(index));
    const to = { x: box.x + (x / 800) * box.width, y: box.y + (y / 400) * box.height };
    await swipe(page, [from, { x: (from.x + to.x) / 2, y: to.y }, to], 30);
  }
  await page.click("#read-framed");
  await page.locator("#framer").waitFor({ state: "detached" });
}

const send = (page, type, bytes) =>
  page.evaluate(
    ([type, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([new Uint8Array(bytes)], "shot.png", { type: "image/png" }));
      const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
      document.body.dispatchEvent(
        new (type === "drop" ? DragEvent : ClipboardEvent)(type, options),
      );
    },
    [type, [...bytes]],
  );

test("a picture's board is solved beside it, and the reader comes only then", "", async (page) => {
  const requests = [];
  page.context().on("request", (request) => requests.push(`${request.method()} ${request.url()}`));
  await page.reload();
  await settled(page);
  const before = await tiles(page);
  assert.ok(!requests.some((request) => request.includes("reader")));
  await choose(page, await usualPicture(page));
  assert.equal(await tiles(page), usual);
  assert.ok((await words(page)).includes("plates"));
  assert.match(hash(page), /board=pers\/latg\/sine\/ters/);
  assert.equal(requests.filter((request) => request.includes("data-reader")).length, 1);
  assert.ok(requests.every((request) => request.startsWith("GET ")));
  const [picture, tray] = await Promise.all(
    ["#picture", "#tray"].map((id) => page.locator(id).boundingBox()),
  );
  assert.ok(picture.width > 200 && picture.x + picture.width <= tray.x);

  await page.click("#undo");
  assert.equal(await tiles(page), before);
  assert.equal(await page.locator("#picture").count(), 0);
  await page.click("#redo");
  await page.click("#close-picture");
  assert.equal(await tiles(page), usual);
  assert.equal(await page.locator("#picture").count(), 0);
});

test("a scanned Q stays plain, and a mended letter keeps its bonus", "", async (page) => {
  await choose(page, await pictureOf(page, [["QAT/RED/SIN", 60]]));
  assert.equal(await tiles(page), "Q A T R E D S I N");
  await unfold(page, "Rules");
  await page.selectOption("#rules", "ruzzle");
  await settled(page);
  await tile(page, 1).click();
  await page.keyboard.type("a1");
  for (const [keys, mended] of [
    ["i", "i:dl"],
    ["Backspace o", "o:dl"],
    ["Delete u", "u:dl"],
    ["[ t h ]", "th:dl"],
    ["e 1", "e:dl"],
    ["a 3", "a:dw"],
  ]) {
    await tile(page, 1).click();
    for (const key of keys.split(" ")) await page.keyboard.press(key);
    await settled(page);
    assert.ok(decodeURIComponent(hash(page)).includes(`board=q[${mended}]t`), keys);
  }
});

test(
  "bonuses that do not count yet outlast a reload and a new visit, and a tap makes them count",
  "#v=3&rules=ruzzle&board=[c:tw]at/red/sin",
  async (page) => {
    await unfold(page, "Rules");
    await page.selectOption("#rules", "classic");
    await settled(page);
    await page.reload();
    await settled(page);
    assert.ok(await page.getByRole("button", { name: "Ruzzle" }).isVisible());
    await page.goto(page.url().replace(/#.*/, ""));
    await settled(page);
    await page.getByRole("button", { name: "Ruzzle" }).click();
    await settled(page);
    assert.match(decodeURIComponent(hash(page)), /board=\[c:tw]at/);
  },
);

test(
  "reading a picture again keeps what was mended, and Back closes the corners",
  "#v=3&mode=judge",
  async (page) => {
    await choose(page, await usualPicture(page));
    await tile(page, 0).click();
    await page.keyboard.type("b");
    await page.locator(".player textarea").first().fill("bet");
    await page.click("#move-corners");
    await page.click("#read-framed");
    await page.locator("#framer").waitFor({ state: "detached" });
    assert.equal(await tiles(page), usual.replace("P", "B"));
    assert.ok(await page.locator("#picture").isVisible());

    await page.click("#next-round");
    await choose(page, await pictureOf(page, []));
    await page.goBack();
    await page.locator("#framer").waitFor({ state: "detached" });
  },
);

test(
  "the board or the refusal comes into view",
  "#v=3&board=pers/latg/sine/ters",
  async (page) => {
    for (const [bytes, id] of [
      [Buffer.from("a text"), "board-message"],
      [await usualPicture(page), "move-corners"],
    ]) {
      await page.evaluate(() => scrollTo(0, 2000));
      await send(page, "paste", bytes);
      await page.waitForFunction((id) => {
        const box = document.getElementById(id)?.getBoundingClientRect();
        return box?.height > 0 && box.top > 0 && box.bottom < innerHeight + 1;
      }, id);
    }
  },
  phone,
);

test("a reader that could not be fetched is tried again", "", async (page, host) => {
  host.isDown = true;
  await choose(page, await usualPicture(page));
  assert.match(await text(page, "#board-message"), /reader of pictures could not be loaded/);
  host.isDown = false;
  await page.getByRole("button", { name: "Try again" }).click();
  await page.locator("#picture").waitFor();
  assert.equal(await tiles(page), usual);
});

test("Judge takes a picture that is pasted or dropped", "#v=3&mode=judge", async (page) => {
  await send(page, "paste", await usualPicture(page));
  assert.equal(await tiles(page), usual);
  await send(page, "drop", await pictureOf(page, [["CAT/RED/SIN", 300]]));
  assert.equal(await tiles(page), "C A T R E D S I N");
});

test(
  "a tap settles a doubtful tile, or lets any tile be typed",
  "",
  async (page) => {
    assert.equal(await page.getAttribute("#take-photo-file", "capture"), "environment");
    await choose(page, await pictureOf(page, [["C[XOE]T/RED/SI[KSU]", 60]]));
    assert.equal(await page.locator(".tile.doubtful").count(), 2);
    assert.match(await tile(page, 1).getAttribute("aria-label"), /doubtful/);
    const guesses = page.locator("#doubts [role=group]").first().locator("button");
    const second = await guesses.last().textContent();
    await guesses.last().tap();
    assert.equal((await tiles(page)).split(" ")[1], second.replace("Hole", "."));
    await guesses.first().tap();
    assert.equal(await page.locator(".tile.doubtful").count(), 0);

    await tile(page, 0).tap();
    await page.keyboard.type("ba");
    assert.match(await tiles(page), /^B A T R E D/);
    assert.ok(await page.locator("#picture").isVisible());
    assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  },
  phone,
);

test(
  "the corners can be dragged to another grid, in a photo that is stored on its side",
  "",
  async (page) => {
    const boards = [
      ["PERS/LATG/SINE/TERS", 20],
      ["CAT/RED/SIN", 520],
    ];
    const jpeg = await pictureOf(page, boards, { type: "image/jpeg", turned: true });
    const exif = "ffe10022457869660000 4d4d002a00000008 0001 011200030000000100060000 00000000";
    await choose(
      page,
      Buffer.concat([
        jpeg.subarray(0, 2),
        Buffer.from(exif.replaceAll(" ", ""), "hex"),
        jpeg.subarray(2),
      ]),
    );
    assert.equal(await tiles(page), usual);
    await frame(page, 520, 60, 730, 270);
    assert.equal(await tiles(page), "C A T R E D S I N");
    assert.equal(await page.locator("#framer").count(), 0);
  },
  phone,
);

test(
  "mends and approvals go with their tiles into other corners, but not to another board",
  "",
  async (page) => {
    const boards = [
      ["PERS/LATG/SINE/TER[KSU]", 20],
      ["COWB/HUMP/FIXY/DOZV", 480],
    ];
    await choose(page, await pictureOf(page, boards));
    await frame(page, 20, 60, 300, 340);
    await page.locator("#doubts [role=group] button").first().tap();
    assert.equal(await page.locator(".tile.doubtful").count(), 0);
    await tile(page, 5).tap();
    await page.keyboard.type("o");
    const mended = await tiles(page);
    assert.match(mended, /^P E R S L O T G/);

    await frame(page, 20, 130, 300, 340);
    assert.equal(await tiles(page), mended.slice(8));
    assert.equal(await page.locator(".tile.doubtful").count(), 0);
    await page.click("#undo");
    assert.equal(await tiles(page), mended);

    await frame(page, 480, 60, 760, 340);
    assert.equal(await tiles(page), "C O W B H U M P F I X Y D O Z V");
    assert.match(await text(page, "#recent"), /PERS\/LOTG/);
  },
  phone,
);

test(
  "a picture and its doubts stay if the next one is declined, or undone",
  "#v=3&mode=judge",
  async (page) => {
    await choose(page, await pictureOf(page, [["C[XOE]T/RED/SI[KSU]", 60]]));
    await page.locator(".player textarea").first().fill("red");
    await page.evaluate(() => void (window.confirm = () => false));
    await choose(page, await usualPicture(page));
    assert.equal(await page.locator(".tile.doubtful").count(), 2);
    await page.evaluate(() => void (window.confirm = () => true));
    await choose(page, await usualPicture(page));
    assert.equal(await tiles(page), usual);
    await page.click("#undo");
    assert.equal(await page.locator(".tile.doubtful").count(), 2);
  },
);

test("a bad picture says why, and leaves the board", "#v=3&board=ab/cd", async (page) => {
  const whole = await usualPicture(page, { type: "image/jpeg" });
  for (const [bytes, cause] of [
    [whole.subarray(0, 2000), /JPEG file is cut off/],
    [Buffer.from("\0\0\0\x18ftypheic\0\0\0\0"), /HEIC cannot be read. Save the picture as a JPEG/],
    [Buffer.from("a text"), /not a picture/],
  ]) {
    await choose(page, bytes);
    assert.match(await text(page, "#board-message"), cause);
  }
  await choose(page, await pictureOf(page, []));
  assert.match(await text(page, "#framer-message"), /No board was found in this picture/);
  await page.click("#read-framed");
  assert.match(await text(page, "#framer-message"), /within the corners/);
  await page.keyboard.press("Escape");
  await page.locator("#framer").waitFor({ state: "detached" });
  assert.equal(await tiles(page), "A B C D");
});

test(
  "once it has been used, the reader works offline",
  "",
  async (page, host) => {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const isKept = () =>
      page.evaluate(async () => {
        const requests = await (await caches.open((await caches.keys())[0])).keys();
        return requests.some(({ url }) => url.includes("data-reader"));
      });
    assert.equal(await isKept(), false);
    await choose(page, await pictureOf(page, [["CAT/RED/SIN", 60]]));
    assert.equal(await tiles(page), "C A T R E D S I N");
    while (!(await isKept())) await page.waitForTimeout(100);
    host.isDown = true;
    await page.reload();
    await settled(page);
    await choose(page, await usualPicture(page));
    assert.equal(await tiles(page), usual);
  },
  { serviceWorkers: "allow" },
);
