// Judging: each player's words after a game at a table, what is struck and why, and who won.

import type { BoardPanel } from "../board/panel";
import { button, byId, counted, element, say } from "../dom";
import { Refusal } from "../engine/client";
import { groupOf } from "../engine/groups";
import type { Game } from "../engine/protocol";
import type { ListPicker } from "../own-list";
import type { Mode, Page } from "../page";
import { Slot } from "../storage";
import { WordList } from "../word-list";

type Sheet = [name: string, words: string];

const mostPlayers = 12;
const playerList = byId("players", HTMLElement);
const outcome = byId("outcome", HTMLElement);
const adder = byId("add-player", HTMLButtonElement);
const kept = new Slot<Sheet[]>("players", "the players' words", (sheets) =>
  sheets.every(([name, words]) => typeof name === "string" && typeof words === "string"),
);

export class JudgeMode implements Mode {
  private readonly rulings: WordList;
  private sheets: Sheet[] = kept.load() ?? [
    ["", ""],
    ["", ""],
  ];

  constructor(
    private readonly page: Page,
    private readonly panel: BoardPanel,
    private readonly lists: ListPicker,
  ) {
    this.rulings = new WordList(byId("rulings", HTMLElement), page.view);
    adder.onclick = () => this.setSheets([...this.sheets, ["", ""]], this.sheets.length);
    byId("next-round", HTMLElement).onclick = () => {
      const isSure =
        this.sheets.every(([, words]) => !words.trim()) || confirm("Erase all the players' words?");
      if (isSure)
        this.setSheets(
          this.sheets.map(([name]) => [name, ""]),
          0,
        );
    };
    this.showSheets();
  }

  async refresh(): Promise<void> {
    const board = await this.panel.read();
    await this.lists.load();
    const players = this.sheets.map(([name, words], i): Sheet => [
      name.trim() || `Player ${i + 1}`,
      words,
    ]);
    if (board === null || /^[./]*$/.test(board)) {
      this.clear("Enter the board, and each player's words");
      return;
    }
    if (players.every(([, words]) => !words.trim())) {
      this.clear("Enter the board, and each player's words");
      return;
    }
    try {
      if (new Set(players.map(([name]) => name)).size < players.length)
        throw new Refusal("two players have the same name");
      this.show(await this.page.ask("judge", { board, players }));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.clear();
      say("judge-message", error.message);
    }
  }

  clear(text = "No result"): void {
    outcome.textContent = text;
    this.rulings.show([]);
  }

  private show({ players, winners, missed }: Game): void {
    const best = counted(Math.max(...players.map(({ points }) => points)), "point");
    const names = element("strong", "", new Intl.ListFormat("en").format(winners));
    outcome.replaceChildren(names, ` ${winners.length > 1 ? "tie" : "wins"} with ${best}`);
    const groups = [...players]
      .sort((a, b) => b.points - a.points)
      .flatMap(({ name, points, words }) => {
        const struck = words.filter(({ verdict }) => verdict !== "ok");
        const good = words.filter(({ verdict }) => verdict === "ok");
        return groupOf(
          `${name}: ${counted(points, "point")}`,
          [...good, ...struck],
          true,
          `, ${struck.length} struck`,
        );
      });
    this.rulings.show([...groups, ...missed]);
  }

  private setSheets(sheets: Sheet[], focused: number): void {
    this.sheets = sheets;
    this.showSheets();
    playerList.children[focused]?.querySelector("input")?.focus();
    this.onChange();
  }

  private onChange(): void {
    kept.save(this.sheets);
    this.page.refresh();
  }

  private showSheets(): void {
    playerList.replaceChildren(...this.sheets.map((sheet, i) => this.card(sheet, i)));
    adder.hidden = this.sheets.length >= mostPlayers;
  }

  private card(sheet: Sheet, index: number): HTMLElement {
    const player = `Player ${index + 1}`;
    const name = Object.assign(element("input"), {
      value: sheet[0],
      placeholder: player,
      maxLength: 40,
      autocomplete: "off",
    });
    const words = Object.assign(element("textarea"), {
      value: sheet[1],
      rows: 4,
      placeholder: "Their words",
      spellcheck: false,
      autocapitalize: "none",
    });
    name.setAttribute("aria-label", `${player}'s name`);
    words.setAttribute("aria-label", `${player}'s words`);
    words.setAttribute("autocorrect", "off");
    name.oninput = words.oninput = () => {
      [sheet[0], sheet[1]] = [name.value, words.value];
      this.onChange();
    };
    const remover = button(
      "×",
      () => {
        if (!sheet[1].trim() || confirm(`Remove ${sheet[0] || player}, with their words?`))
          this.setSheets(
            this.sheets.filter((other) => other !== sheet),
            0,
          );
      },
      "remove",
    );
    remover.setAttribute("aria-label", `Remove ${player}`);
    remover.hidden = this.sheets.length === 1;
    return element("div", "player", name, remover, words);
  }
}
