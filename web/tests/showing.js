// How to see on today's page each fact that a release pins, and how to set the scene for it. When
// the page changes, this file follows it, and the releases' own files stay as they are.

import { loadList, settled, viewOf, visit } from "./browser.js";

const control = (page, role, name) => page.getByRole(role, { name, includeHidden: true });
const press = async (page, name) => {
  await page.getByRole("button", { name }).click();
  await settled(page);
};
const visibleText = (page) => page.locator("body").innerText();
/** The groups of `pattern` in what the page shows, or null. */
const found = async (page, pattern) => (await visibleText(page)).match(pattern)?.slice(1) ?? null;
const numberIn = async (page, pattern) => {
  const [text] = (await found(page, pattern)) ?? [];
  return text === undefined ? null : Number(text.replaceAll(",", ""));
};
const secondsIn = async (page, pattern) => {
  const [minutes, seconds] = (await found(page, pattern)) ?? [];
  return minutes === undefined ? null : 60 * minutes + Number(seconds);
};

/** As a screen reader hears them, less their places: "T, double letter, starts 1 word, is in 2". */
async function spokenTiles(page) {
  const cells = page.getByRole("table", { name: "Tiles" }).getByRole("cell");
  const labels = await cells.evaluateAll((all) => all.map((cell) => cell.ariaLabel));
  return labels.map((label) => label.replace(/^[^:]*: /, ""));
}

async function wordsIn(list) {
  const texts = await list.getByRole("option").allTextContents();
  return texts.map((text) => text.split(" ")[0]).sort();
}

const inView = (key) => async (page) => (await viewOf(page))[key];

const facts = {
  ...Object.fromEntries(
    "columns pickedTile rules language vocabulary minLength wrap diagonals tiles"
      .split(" ")
      .map((key) => [key, inView(key)]),
  ),
  mode: async (page) =>
    (await page.getByRole("navigation").locator('[aria-current="true"]').innerText()).toLowerCase(),
  plainQ: (page) => control(page, "checkbox", "Q without U").isChecked(),
  clean: (page) => control(page, "checkbox", "No rude words").isChecked(),
  hints: (page) => control(page, "combobox", "Hints").inputValue(),
  bonuses: async (page) =>
    (await spokenTiles(page)).map((tile) => tile.match(/(double|triple) (letter|word)/)?.[0] ?? ""),
  blankTiles: async (page) =>
    (await spokenTiles(page)).flatMap((tile, index) => (tile.startsWith("empty") ? [index] : [])),
  counts: async (page) =>
    (await spokenTiles(page)).map(
      (tile) =>
        tile
          .match(/starts (\d+) words?, is in (\d+)/)
          ?.slice(1)
          .join("/") ?? "",
    ),

  // Solve
  wordCount: (page) => numberIn(page, /([\d,]+)(?: of [\d,]+)? words? · [\d,]+ points?/),
  points: (page) => numberIn(page, /words? · ([\d,]+) points?/),
  words: (page) => wordsIn(page.getByRole("listbox", { name: "Words on the board" })),
  showsAnswers: async (page) => (await facts.words(page)).some((word) => /^\p{L}+$/u.test(word)),
  listInUse: async (page) => (await found(page, /list “(.*)” has \d+ word/))?.[0] ?? null,
  listMissing: async (page) =>
    (await found(page, /list “(.*)”, which this browser does not have/))?.[0] ?? null,
  listOnOffer: async (page) =>
    (await control(page, "button", /^Use .*\.txt$/).textContent()).replace("Use ", ""),

  // Play
  friendsPoints: (page) => numberIn(page, /(?:friend scored|to beat:) ([\d,]+)/),
  friendsSeconds: (page) => secondsIn(page, /friend scored .* in (\d+):(\d\d)/),
  secondsLeft: (page) => secondsIn(page, /^(\d+):(\d\d)\b/m),
  isPlaying: (page) => page.getByRole("textbox", { name: "Type a word" }).isVisible(),
  found: (page) => wordsIn(page.getByRole("group", { name: /^Found/ })),
  score: (page) => numberIn(page, /^([\d,]+) points? from \d+ word/m),
  hintsTaken: (page) => numberIn(page, /with (\d+) hints?/),
  streak: (page) => numberIn(page, /streak is (\d+) day/),

  // Judge
  players: async (page) => {
    const values = (name) =>
      page.getByRole("textbox", { name }).evaluateAll((all) => all.map(({ value }) => value));
    const words = await values(/^Player \d+'s words/);
    return (await values(/^Player \d+'s name/)).map((name, index) => [name, words[index]]);
  },
  winner: async (page) => (await found(page, /^(.*) wins with \d+ point/m))?.[0] ?? null,
};

/** What a user may do between two looks. */
const actions = {
  start: (page) => press(page, /^Start$/),
  daily: (page) => press(page, /today's (board|result)/),
  end: (page) => press(page, /^End$/),
  play: (page) => press(page, /^Play$/),
};

/** Leaves in the browser what a release left there. Bytes are in base 64. */
function store(page, { localStorage: records = {}, indexedDB: databases = [] }) {
  const write = async ([records, databases]) => {
    const revived = (value) =>
      JSON.parse(JSON.stringify(value), (_, part) =>
        part?.$bytes === undefined
          ? part
          : Uint8Array.from(atob(part.$bytes), (byte) => byte.charCodeAt(0)).buffer,
      );
    for (const [key, text] of Object.entries(records)) localStorage.setItem(key, text);
    for (const { name, version, stores } of databases) {
      await new Promise((resolve, reject) => {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [store, entries] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of Object.entries(entries)) made.put(revived(value), key);
          }
        };
        opening.onerror = () => reject(opening.error);
        opening.onsuccess = () => resolve(opening.result.close());
      });
    }
  };
  return page.evaluate(write, [records, databases]);
}

/** Before the first visit. */
export async function setScene(page, address, { time, stored, list, link = "" }) {
  if (time) await page.clock.setFixedTime(new Date(time));
  if (stored) {
    // Any file of the site will do that runs no script.
    await page.goto(`${address}NOTICES.txt`);
    await store(page, stored);
  }
  if (list) {
    await visit(page, address);
    await loadList(page, list.name, list.text);
  }
  await visit(page, address + link);
  if (stored?.history) {
    await page.evaluate((state) => history.replaceState(state, ""), stored.history);
    await page.reload();
    await settled(page);
  }
}

export const act = (page, action) => actions[action](page);

export async function factsOf(page, names) {
  await settled(page);
  const seen = {};
  for (const name of names) seen[name] = await facts[name](page);
  return seen;
}
