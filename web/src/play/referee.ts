// Rules on a player's words as they come, and keeps the good ones.

import { signal } from "@preact/signals";
import { labelOf, tileAt, type Tiles } from "../board/tile";
import { Tracer } from "../board/tracer";
import { engine } from "../engine/client";
import type { Calls, Cell } from "../engine/protocol";
import { languageOf, traitsOf } from "../settings/settings";
import { item } from "../storage/records";
import { type Note, Refusal } from "../text/refusal";
import type { Tone } from "../ui/work";
import { type Entry, isStruck, reasonFor } from "../words/groups";
import { isOver, type Terms } from "./game";
import { gameRecords } from "./records";

type Claim = Calls["check"][0]["claim"];

export class Referee {
  readonly tracer: Tracer;
  readonly verdict = signal<{ letters: string; note?: Note; tone: Tone }>({
    letters: "",
    note: ["dragOrType"],
    tone: "plain",
  });
  /** The ruling on the path in hand is asked for at once, so that it is there when the finger lifts. */
  private ahead: { path: Claim; ruling: Promise<Entry> } | undefined;

  constructor(
    private readonly id: string,
    private readonly terms: Terms,
    private readonly tiles: Tiles,
    /** Is told of a word whose route is to be shown. */
    private readonly show: (word: Entry | null) => void,
  ) {
    this.tracer = new Tracer(tiles, terms.settings, {
      onChange: (path) => this.follow(path),
      onWord: (path) => void this.claim(path),
    });
  }

  async claim(claim: Claim): Promise<void> {
    const game = gameRecords.get(this.id);
    if (!game || isOver(game, Date.now())) return;
    const letters = typeof claim === "string" ? claim.toUpperCase() : this.lettersOn(claim);
    const say = (note: Note, tone: Tone) => (this.verdict.value = { letters, note, tone });
    try {
      const ruling = await (claim === this.ahead?.path ? this.ahead.ruling : this.ruleOn(claim));
      const { word, points, path, common, folded } = ruling;
      if (isStruck(ruling))
        return void say(reasonFor(ruling, traitsOf(this.terms.settings).minLength), "bad");
      if (gameRecords.get(this.id)?.words.has(word)) return void say(["alreadyFound"], "plain");
      say([common === false ? "gainedRarer" : "gained", points], "good");
      if (typeof claim === "string") this.show(ruling);
      gameRecords.change(this.id, { words: item(word, { points, path, common, folded }) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      say(error.note, "bad");
    }
  }

  private ruleOn(claim: Claim): Promise<Entry> {
    return engine.ask("check", { board: this.terms.board, claim }, this.terms.settings);
  }

  private lettersOn(path: readonly Cell[]): string {
    const language = languageOf(this.terms.settings);
    return path.map((cell) => labelOf(tileAt(this.tiles, cell), language).toUpperCase()).join("");
  }

  private follow(path: readonly Cell[]): void {
    this.show(null);
    this.verdict.value = { letters: this.lettersOn(path), tone: "plain" };
    if (path.length < 2) return;
    this.ahead = { path, ruling: this.ruleOn(path) };
    this.ahead.ruling.catch(() => (this.ahead = undefined));
  }
}
