// Playing: a board to find words on, alone or against a friend's score.

import type { Word as Answer } from "boggle-engine";
import { replaceAddress } from "../address";
import { gridOf, sizeOf, type Tiles } from "../board/tile";
import { Tracer } from "../board/tracer";
import { byId, counted, element, say, type Tone } from "../dom";
import { Cancelled, Refusal } from "../engine/client";
import { groupOf, missedGroups } from "../engine/groups";
import type { Cell, Ruling } from "../engine/protocol";
import { type Link, writeLink } from "../link";
import { type ListPicker, nameOfList, usesOwnList } from "../own-list";
import type { Mode, Page } from "../page";
import {
  dailyGame,
  dailySettings,
  type Game,
  latestGame,
  pointsOf,
  putAway,
  save,
  secondsLeft,
  streakDays,
  today,
} from "../play/game";
import { Hints, progressBars, targetsOf } from "../play/progress";
import { changed, newestEdition, sideOf, titleOf } from "../settings";
import { WordList } from "../word-list";

const typed = byId("play-word", HTMLInputElement);
const verdict = byId("verdict", HTMLElement);
const clock = byId("clock", HTMLElement);
const shareLink = byId("share-link", HTMLInputElement);
const largestSide = 8;

const minutesOf = (seconds: number) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
const newGame = { startedAt: null, isOver: false, hints: 0 };

interface Table {
  game: Game;
  tiles: Tiles;
  answers: readonly Answer[];
  hints: Hints;
}

export class PlayMode implements Mode {
  private readonly tracer: Tracer;
  private readonly words: WordList;
  /** Null in the lobby. */
  private table: Table | null = null;
  private ticking: number | undefined;
  /** The ruling on the path in hand is asked for at once, so that it is there when the finger lifts. */
  private ahead: { path: readonly Cell[]; ruling: Promise<Ruling> } | undefined;

  constructor(
    private readonly page: Page,
    private readonly lists: ListPicker,
  ) {
    this.words = new WordList(byId("play-words", HTMLElement), page.view);
    this.tracer = new Tracer(page.view, {
      onChange: (path) => this.showTrace(path),
      onWord: (path) => void this.claim(path),
    });
    const onClick = (id: string, action: () => void) => (byId(id, HTMLElement).onclick = action);
    onClick("daily", () => page.run("play-message", "Dealing", () => this.startDaily()));
    onClick("deal", () => page.run("play-message", "Dealing", () => this.startNew()));
    onClick("start", () => this.update({ startedAt: Date.now() }));
    onClick("hint", () => this.hint());
    onClick(
      "finish",
      () => confirm("End the game, and see the words?") && this.update({ isOver: true }),
    );
    onClick("share", () => void this.share());
    for (const id of ["again", "decline"]) onClick(id, () => this.toLobby());
    byId("claim", HTMLFormElement).onsubmit = (event) => {
      event.preventDefault();
      if (typed.value.trim()) void this.claim(typed.value.trim());
      else this.tracer.submit();
      typed.value = "";
    };
    // Letters typed anywhere in a game go to its field.
    addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (document.body.dataset.stage === "playing" && /^\p{L}$/u.test(key) && !ctrlKey && !metaKey)
        typed.focus();
    });
  }

  async enter(link?: Link): Promise<void> {
    this.table = null;
    this.show();
    const kept = latestGame();
    if (!link?.challenge && !link?.isCut) return kept ? this.open(kept) : undefined;
    const { board, size = "", settings, challenge } = link;
    const cut = new Refusal("this challenge's link is cut short or damaged. Ask for it again.");
    if (board === null || !size || size.split("x").some((side) => Number(side) > largestSide))
      throw cut;
    const known = [kept, dailyGame()].find((game) => game?.board === board);
    await this.open({
      ...newGame,
      found: [],
      settings,
      board,
      size,
      seconds: 0,
      ...challenge,
      ...known,
      beat: challenge?.beat,
    }).catch((error: unknown) => {
      throw error instanceof Refusal && !settings.list && !this.page.engine.hasFailed ? cut : error;
    });
  }

  leave(): void {
    clearInterval(this.ticking);
    this.tracer.use(null);
    this.page.view.mark("hinted", null);
    this.table = null;
    delete document.body.dataset.stage;
  }

  async refresh(): Promise<void> {
    const { settings } = this.page.store.state;
    if (this.table?.game.startedAt !== null)
      replaceAddress(writeLink({ mode: "play", settings, board: null }));
    if (this.table) return;
    await this.lists.load();
    this.showLobby();
  }

  private get seconds(): number {
    return Number(byId("timer", HTMLSelectElement).value);
  }

  private async startDaily(): Promise<void> {
    const day = today();
    const kept = dailyGame();
    if (kept) return this.open(kept);
    const { text, tiles } = await this.page.ask("deal", { day }, dailySettings);
    await this.open(
      {
        ...newGame,
        found: [],
        settings: dailySettings,
        board: text,
        size: sizeOf(tiles),
        seconds: this.seconds,
        day,
      },
      true,
    );
  }

  private async startNew(): Promise<void> {
    const { settings: chosen, list } = this.page.store.state;
    const words = usesOwnList(chosen, list)
      ? {}
      : { list: "", edition: chosen.edition ?? String(newestEdition) };
    const settings = changed(chosen, { ...words, clean: "1", hints: "" } as never);
    const { text, tiles } = await this.page.ask("deal", { side: sideOf(settings) }, settings);
    await this.open(
      { ...newGame, found: [], settings, board: text, size: sizeOf(tiles), seconds: this.seconds },
      true,
    );
  }

  private async open(game: Game, startsNow = false): Promise<void> {
    const { board, size, settings } = game;
    if (settings.list && !usesOwnList(settings, this.page.store.state.list))
      throw new Refusal(
        `this game needs the word list “${nameOfList(settings.list)}”. Load it under Words, and open the game again.`,
      );
    const { tiles, words } = await this.page.ask("answers", { board, size }, settings);
    this.table = {
      game: startsNow ? { ...game, startedAt: Date.now() } : game,
      tiles,
      answers: words,
      hints: new Hints(),
    };
    if (this.table.game.startedAt !== null) save(this.table.game);
    this.show();
  }

  private toLobby(): void {
    if (this.table?.game.startedAt !== null) putAway();
    this.table = null;
    this.show();
    byId("deal", HTMLElement).focus();
    this.page.refresh();
  }

  private update(change: Partial<Game>): void {
    if (!this.table) return;
    save((this.table.game = { ...this.table.game, ...change }));
    this.show();
    this.page.refresh();
  }

  private showLobby(): void {
    const [game, days] = [dailyGame(), streakDays()];
    const date = new Date(today()).toLocaleDateString("en", {
      day: "numeric",
      month: "long",
      timeZone: "UTC",
    });
    byId("daily", HTMLElement).textContent = game
      ? game.isOver
        ? "See today's result"
        : "Go on with today's board"
      : "Play today's board";
    byId("daily-note", HTMLElement).textContent =
      `${date}: the same for everyone.${days > 0 ? ` Your streak is ${counted(days, "day")}.` : ""}`;
    const { settings } = this.page.store.state;
    byId("deal-note", HTMLElement).textContent =
      `${titleOf("rules", settings.rules ?? "classic")}, ${sideOf(settings)} × ${sideOf(settings)}. Change that under Rules.`;
  }

  /** All that depends on the stage. */
  private show(): void {
    const { table, page } = this;
    const stage = !table
      ? "lobby"
      : table.game.startedAt === null
        ? "invited"
        : table.game.isOver
          ? "over"
          : "playing";
    const hadFocus = document.activeElement?.matches(":focus-visible");
    document.body.dataset.stage = stage;
    for (const part of document.querySelectorAll<HTMLElement>("[data-stages]"))
      part.hidden = !part.dataset.stages?.includes(stage);
    clearInterval(this.ticking);
    this.tracer.use(stage === "playing" ? (table?.game.settings ?? null) : null);
    page.view.show(
      table && stage !== "invited" ? table.tiles : gridOf(4, 4, () => ""),
      table?.game.settings.language ?? "en",
    );
    shareLink.hidden = true;
    this.showHint(null);
    this.tell(stage === "playing" ? "Drag over the letters, or type" : "", "plain");
    if (!table) return this.showLobby();
    const { seconds, beat = 0, settings } = table.game;
    byId("invitation", HTMLElement).textContent =
      `A friend scored ${counted(beat, "point")} on this board of ${titleOf("rules", settings.rules ?? "classic")}, ${seconds ? `in ${minutesOf(seconds)}` : "with no timer"}.`;
    this.showScore(table);
    if (hadFocus)
      byId(
        stage === "playing" ? "play-word" : stage === "over" ? "share" : "start",
        HTMLElement,
      ).focus();
    if (stage === "playing") this.ticking = window.setInterval(() => this.tick(), 250);
    this.tick();
  }

  private tick(): void {
    const game = this.table?.game;
    if (!game) return;
    const left = secondsLeft(game);
    const text = game.isOver
      ? left === 0
        ? "Time's up"
        : "Finished"
      : left === null
        ? game.day
          ? "Today's board"
          : "No timer"
        : minutesOf(left);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("urgent", !game.isOver && left !== null && left <= 10);
    if (left === 0 && !game.isOver) this.update({ isOver: true });
  }

  private showScore({ game, answers }: Table): void {
    const found = new Set(game.found.map(({ word }) => word));
    const targets = targetsOf(answers);
    const points = pointsOf(game);
    const got = targets.filter(({ word }) => found.has(word)).length;
    const rarer = found.size > got ? `, and ${counted(found.size - got, "rarer one")}` : "";
    byId("score", HTMLElement).textContent =
      counted(points, "point") + (game.beat === undefined ? "" : ` · to beat: ${game.beat}`);
    byId("found-count", HTMLElement).replaceChildren(
      element("strong", "", `${got} of ${targets.length}`),
      ` ${targets[0]?.common ? "common " : ""}words${rarer}`,
    );
    byId("bars", HTMLElement).replaceChildren(...progressBars(targets, found));
    const missed = game.isOver ? missedGroups(answers.filter(({ word }) => !found.has(word))) : [];
    this.words.show([...groupOf("Found", [...game.found].reverse(), true), ...missed]);
    if (!game.isOver) return;
    const against =
      game.beat === undefined
        ? ""
        : points > game.beat
          ? "You beat your friend!"
          : points === game.beat
            ? "You tied with your friend."
            : `Your friend wins, with ${game.beat}.`;
    const streak =
      game.day && streakDays() > 0 ? `Your streak is ${counted(streakDays(), "day")}.` : "";
    byId("result", HTMLElement).textContent =
      `${counted(points, "point")} from ${counted(found.size, "word")}${game.hints > 0 ? `, with ${counted(game.hints, "hint")}` : ""}. ${against} ${streak}`;
  }

  private tell(text: string, tone: Tone, word = ""): void {
    verdict.dataset.tone = tone;
    verdict.replaceChildren(element("b", "", word), " ", text);
  }

  private lettersOn(path: readonly Cell[]): string {
    return path
      .map((cell) => this.page.view.labelAt(cell))
      .join("")
      .toUpperCase();
  }

  private showTrace(path: readonly Cell[]): void {
    this.words.forget();
    this.page.view.showRoute(path);
    this.tell("", "plain", this.lettersOn(path));
    if (!this.table || path.length < 2) return;
    this.ahead = { path, ruling: this.ruleOn(path, this.table.game) };
    this.ahead.ruling.catch(() => (this.ahead = undefined));
  }

  private ruleOn(claim: string | readonly Cell[], { board, settings }: Game): Promise<Ruling> {
    return claim === this.ahead?.path
      ? this.ahead.ruling
      : this.page.ask("check", { board, claim }, settings);
  }

  private async claim(claim: string | readonly Cell[]): Promise<void> {
    const { table, page } = this;
    if (!table || table.game.isOver || secondsLeft(table.game) === 0) return;
    const letters = typeof claim === "string" ? claim.toUpperCase() : this.lettersOn(claim);
    try {
      const { word, points, path, verdict, reason } = await this.ruleOn(claim, table.game);
      if (this.table !== table) return;
      const isRepeated = table.game.found.some(
        (known) => known.word === word.toLowerCase() || known.word === word,
      );
      // The verdict is drawn first, since the board and the list take longer.
      setTimeout(() => {
        if (this.table !== table || table.game.isOver) return;
        if (!this.tracer.isTracing)
          page.view.showRoute(verdict === "ok" && typeof claim === "string" ? path : []);
        if (verdict === "ok") this.showScore(table);
      }, 80);
      if (verdict !== "ok" || isRepeated) {
        this.tell(isRepeated ? "already found" : reason, isRepeated ? "plain" : "bad", letters);
        return;
      }
      const common = table.answers.find((answer) => answer.word === word)?.common;
      table.game = { ...table.game, found: [...table.game.found, { word, points, path, common }] };
      this.tell(`+${points}${common === false ? ", a rarer word" : ""}`, "good", letters);
      if (table.hints.isFor(word)) this.showHint(null);
      save(table.game);
    } catch (error) {
      if (error instanceof Refusal) this.tell(error.message, "bad");
      else if (!(error instanceof Cancelled)) throw error;
    }
  }

  private showHint(hint: { text: string; start: Cell | null } | null): void {
    byId("hint-text", HTMLElement).textContent = hint?.text ?? "";
    this.page.view.mark("hinted", hint?.start ?? null);
  }

  private hint(): void {
    const { table } = this;
    if (!table) return;
    const hint = table.hints.next(
      targetsOf(table.answers),
      new Set(table.game.found.map(({ word }) => word)),
    );
    this.showHint(hint ?? { text: "You have found them all.", start: null });
    if (hint) save((table.game = { ...table.game, hints: table.game.hints + 1 }));
  }

  private async share(): Promise<void> {
    if (!this.table) return;
    const { game } = this.table;
    const { settings, board, size, seconds } = game;
    const hash = writeLink({
      mode: "play",
      settings,
      board,
      size,
      challenge: { seconds, beat: pointsOf(game) },
    });
    shareLink.value = new URL(hash, location.href).href;
    shareLink.hidden = false;
    try {
      await navigator.clipboard.writeText(shareLink.value);
      say("play-message", "the link is copied. Send it to a friend.", "good");
    } catch {
      shareLink.select();
      say("play-message", "copy this link, and send it to a friend", "plain");
    }
  }
}
