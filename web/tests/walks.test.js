// Seeded random walks. A user works in every mode, and is interrupted in every way. After each step the
// screen must show all that a simple model says they have made.

import assert from "node:assert/strict";
import { Solver } from "boggle-engine";
import {
  claim,
  gameBoard,
  hash,
  newTab,
  pageTests,
  settled,
  tiles,
  travel,
  visit,
  words,
} from "./browser.js";
import { seeded } from "./chance.js";

const onPage = pageTests();
const common = await Solver.create({ vocabulary: "common", clean: true });
const [seeds, steps] = [Number(process.env.WALKS ?? 3), 36];

const keyOf = (page, name) => new URLSearchParams(hash(page).slice(1)).get(name);
const modeOf = (page) => keyOf(page, "mode") ?? "solve";
const has = async (page, selector) => (await page.locator(selector).count()) > 0;

/** What has been made, by what the address calls it. */
const newModel = () => ({
  games: new Map(),
  ended: new Set(),
  rounds: new Map(),
  drafts: new Map(),
  sets: new Set(),
  boards: new Map(),
});

const work = {
  async solve(page, { boards }, chance) {
    const letters = Array.from({ length: 8 }, () => chance.pick("aeilnrst")).join("");
    if (!boards.has(keyOf(page, "board")) || chance.below(3) === 0) {
      await page.click("#clear");
      await page.keyboard.type(letters);
      await page.locator("#hints").selectOption("tiles", { force: true });
      boards.set(keyOf(page, "board"), []);
    }
    if (!(await has(page, "#have"))) return;
    await page.fill("#have", `${await page.inputValue("#have")} ${letters}`);
    boards.get(keyOf(page, "board")).push(letters);
  },
  async play(page, { games, ended }, chance) {
    if (await has(page, "#again")) return page.click("#again");
    if (await has(page, "#deal")) {
      await page.selectOption("#timer", "0");
      await page.click(chance.pick(["#deal", "#daily"]));
      await settled(page);
      if (await has(page, "#again")) return;
    }
    const board = gameBoard(page);
    const found = games.get(board) ?? [];
    const { word } = common.solve(board).words[found.length];
    await claim(page, word);
    games.set(board, [...found, word]);
    if (chance.below(4) === 0) await page.click("#finish").then(() => ended.add(board));
  },
  async judge(page, { rounds }, chance) {
    if (chance.below(3) === 0 && (await page.isEnabled("#next-round")))
      await page.click("#next-round");
    await page.click("#roll");
    const own = { tiles: await tiles(page), words: `word${chance.below(1000)}` };
    await page.getByLabel("Player 1's words").fill(own.words);
    rounds.set(keyOf(page, "evening") + keyOf(page, "round"), own);
  },
  async make(page, { drafts, sets }, chance) {
    if (await has(page, "#new-set")) await page.click("#new-set");
    const word = chance.pick(["comet", "orbit", "planet", "star", "moon"]);
    await page.fill("#make-words", word);
    drafts.set(keyOf(page, "draft"), word);
    if (chance.below(2) === 0) return;
    await page.click("#order .primary");
    await settled(page);
    sets.add(keyOf(page, "set"));
  },
};

const letters = (board) => board.replaceAll("/", "").toUpperCase();

/** The address says what is on the screen, and that is all that was made there. */
async function check(page, model) {
  await settled(page);
  const shown = async () =>
    (await tiles(page)).replaceAll(" ", "").replaceAll("Qu", "Q").replaceAll("_", ".");
  const round = model.rounds.get(keyOf(page, "evening") + keyOf(page, "round"));
  assert.equal(
    await page.locator('nav [aria-current="true"]').getAttribute("id"),
    `to-${modeOf(page)}`,
  );
  if (keyOf(page, "board")) assert.equal(await shown(), letters(keyOf(page, "board")));
  if (modeOf(page) === "solve" && model.boards.has(keyOf(page, "board")))
    assert.equal(keyOf(page, "have") ?? "", model.boards.get(keyOf(page, "board")).join());
  if (keyOf(page, "set")) assert.equal(await shown(), letters(keyOf(page, "set").split("~")[1]));
  if (keyOf(page, "draft"))
    assert.equal(
      await page.inputValue("#make-words"),
      model.drafts.get(keyOf(page, "draft")) ?? "",
    );
  if (round)
    assert.deepEqual(
      { tiles: await tiles(page), words: await page.getByLabel("Player 1's words").inputValue() },
      round,
    );
  if (!keyOf(page, "game")) return;
  const found = model.games.get(gameBoard(page)) ?? [];
  assert.equal(await has(page, "#result"), model.ended.has(gameBoard(page)));
  // The list follows a word's verdict by a moment.
  if (found.length > 0)
    await page
      .locator("#play-words .heading", { hasText: new RegExp(`^Found ${found.length} `) })
      .waitFor({ state: "attached" });
  const listed = (await words(page, '#play-words [aria-label^="Found"]')).map(
    (word) => word.split(" ")[0],
  );
  assert.deepEqual(listed.reverse(), found);
}

/** From a plain address, each thing can still be reached. */
async function checkAll(page, address, model) {
  await visit(page, address);
  while (await has(page, "#recent > button"))
    await page.locator("#recent > button").dispatchEvent("click");
  const links = await page.locator("#recent a").evaluateAll((all) => all.map(({ hash }) => hash));
  const kept = [...links, hash(page)].map((link) => new URLSearchParams(link.slice(1)));
  for (const [board, have] of model.boards)
    assert.deepEqual(
      kept.flatMap((link) => (link.get("board") === board ? (link.get("have") ?? "") : [])),
      [have.join()],
    );
  await visit(page, `${address}#mode=play&view=lobby`);
  const running =
    (await page.locator("#running li").count()) +
    Number(/Go on/.test(await page.textContent("#daily")));
  await page.click("#to-history");
  assert.deepEqual(
    [running, await page.locator("#games li").count()],
    [model.games.size - model.ended.size, model.ended.size],
  );
  await visit(page, `${address}#mode=make`);
  assert.equal(
    await page.locator("#saved-sets .saved", { hasText: "1 board" }).count(),
    model.sets.size,
  );
  for (const key of model.rounds.keys()) {
    await visit(page, `${address}#mode=judge&evening=${key.slice(0, 14)}&round=${key.slice(14)}`);
    assert.equal(
      await page.getByLabel("Player 1's words").inputValue(),
      model.rounds.get(key).words,
    );
  }
}

async function walk(first, host, seed) {
  const [chance, model, tabs, log] = [seeded(seed), newModel(), [first], []];
  let page = first;
  const can = (way) => page.evaluate((own) => navigation[own], way);
  const interruptions = {
    reload: () => page.reload(),
    back: async () => (await can("canGoBack")) && travel(page, "back"),
    forward: async () => (await can("canGoForward")) && travel(page, "forward"),
    mode: () => page.click(`#to-${chance.pick(Object.keys(work))}`),
    async tab() {
      if (tabs.length === 1) tabs.push(await newTab(page, chance.pick([page.url(), host.address])));
      page = tabs.find((other) => other !== page);
      await page.bringToFront();
    },
    day: () => page.clock.fastForward(86_400_000),
    async update() {
      const version = `version = "${log.length}`;
      host.edit = (name, body) =>
        name === "service-worker.js" ? String(body).replace('version = "', version) : body;
      await page.evaluate(async () => {
        const { serviceWorker } = navigator;
        const registration = await serviceWorker.ready;
        const isTakenOver = new Promise((resolve) => (serviceWorker.oncontrollerchange = resolve));
        await Promise.all([registration.update(), isTakenOver]);
      });
      await page.reload();
    },
  };
  try {
    while (log.length < steps) {
      const action = chance.pick([
        "work",
        "work",
        "work",
        "work",
        "work",
        "mode",
        "mode",
        ...Object.keys(interruptions),
      ]);
      log.push(`${action} in ${modeOf(page)}`);
      await (action === "work" ? work[modeOf(page)](page, model, chance) : interruptions[action]());
      await check(page, model);
    }
    await checkAll(page, host.address, model);
  } catch (error) {
    throw new Error(`${error.message}\nafter ${log.join(", ")}`, { cause: error });
  }
}

for (let seed = 0; seed < seeds; seed++) {
  onPage(`walk ${seed}`, "", (page, host) => walk(page, host, seed), {
    serviceWorkers: "allow",
    prepare: (page) => page.clock.install({ time: new Date("2027-01-01T12:00Z") }),
  });
}
