import { Call } from "./call.js";
import { type CFunction, Instance } from "./instance.js";
import { argumentsOf, cellOf, listOf, loadedArgumentsOf, textOfBoard } from "./options.js";
import type * as types from "./types.js";

interface Description {
  word_count: number;
  language: string;
  min_length: number;
  has_values: boolean;
  plain_q: boolean;
}

type Players = Record<string, string | Iterable<string>> | Map<string, string | Iterable<string>>;

/** Of boggle_totals: two 64-bit numbers. */
const totalsBytes = 16;

function scoresAt(call: Call, totals: number, count: number): types.Score[] {
  const view = call.instance.heap.view;
  const at = (offset: number) => Number(view.getBigInt64(totals + offset, true));
  return Array.from({ length: count }, (_, i) => ({
    points: at(i * totalsBytes),
    word_count: at(i * totalsBytes + 8),
  })).filter((score) => score.word_count >= 0);
}

/**
 * A word list under some rules. Its calls block, so keep long ones in a worker. Bad input throws
 * BoggleError. Its memory is freed when it is no longer used.
 */
export class Solver {
  readonly wordCount: number;
  readonly language: string;
  readonly minLength: number;
  /** Whether a word is worth its tiles, which may then have bonuses. */
  readonly hasValues: boolean;
  /** Whether q is just q. */
  readonly plainQ: boolean;
  /** Of the last call: input that was skipped or reinterpreted, and a seed that was drawn. */
  notices: readonly string[];

  readonly #instance: Instance;
  readonly #handle: number;

  private constructor(call: Call, handle: number) {
    this.#instance = call.instance;
    this.#handle = handle;
    this.#instance.own(this, handle);
    this.notices = call.notices;
    const description = call.json("boggle_describe", handle) as Description;
    this.wordCount = description.word_count;
    this.language = description.language;
    this.minLength = description.min_length;
    this.hasValues = description.has_values;
    this.plainQ = description.plain_q;
  }

  /** By default, the built-in English list and the classic rules. */
  static async create(options: types.SolverOptions = {}): Promise<Solver> {
    const given = await loadedArgumentsOf(options);
    return Instance.withRoom((instance) =>
      new Call(instance).do(
        (call) => new Solver(call, call.answer("boggle_solver_new", call.options(given))),
      ),
    );
  }

  /** The same words, without loading them again, under these rules alone. */
  withRules(rules: types.RuleOptions): Solver {
    return this.#do((call) => {
      const given = call.options(argumentsOf(rules));
      return new Solver(call, call.answer("boggle_solver_with_rules", this.#handle, given));
    });
  }

  hasWord(word: string): boolean {
    return this.#do((call) => call.answer("boggle_has_word", this.#handle, call.text(word)) === 1);
  }

  /** Whether some word starts with these letters, or is just them. */
  hasPrefix(prefix: string): boolean {
    return this.#do(
      (call) => call.answer("boggle_has_prefix", this.#handle, call.text(prefix)) === 1,
    );
  }

  readBoard(board: types.BoardInput, options: types.CallOptions = {}): types.Board {
    return this.#ask("boggle_read_board", board, options) as types.Board;
  }

  /** Every word, with its points and its path. */
  solve(board: types.BoardInput, options: types.SolveOptions = {}): types.Solution {
    return this.#ask("boggle_solve", board, options) as types.Solution;
  }

  /** Only the totals, which is much faster. */
  score(board: types.BoardInput, options: types.CallOptions = {}): types.Score {
    return this.#do((call) => {
      const totals = call.bytes(new Uint8Array(totalsBytes));
      const text = call.text(textOfBoard(board));
      call.run("boggle_score", this.#handle, text, call.options(argumentsOf(options)), totals);
      return scoresAt(call, totals, 1)[0] as types.Score;
    });
  }

  scoreMany(boards: Iterable<types.BoardInput>, options: types.CallOptions = {}): types.Score[] {
    const texts = listOf(boards, "boards").map(textOfBoard);
    return this.#do((call) => {
      const totals = call.bytes(new Uint8Array(totalsBytes * texts.length));
      const given = call.options(argumentsOf(options));
      call.run("boggle_score_many", this.#handle, call.texts(texts), texts.length, given, totals);
      return scoresAt(call, totals, texts.length);
    });
  }

  /** A ruling on each word that a player claims. */
  checkWords(
    board: types.BoardInput,
    words: Iterable<string>,
    options: types.CallOptions = {},
  ): types.Rulings {
    const entries = listOf(words, "words");
    const extra = (call: Call) => [call.texts(entries), entries.length];
    return this.#ask("boggle_check_words", board, options, extra) as types.Rulings;
  }

  /** The word that a traced path spells, and the points of that very path. */
  checkPath(
    board: types.BoardInput,
    path: Iterable<types.Cell>,
    options: types.CallOptions = {},
  ): types.Ruling {
    const cells = listOf(path, "path").map(cellOf);
    const extra = (call: Call) => [call.bytes(Int32Array.from(cells.flat())), cells.length];
    const { words } = this.#ask("boggle_check_path", board, options, extra) as types.Rulings;
    return words[0] as types.Ruling;
  }

  /** Settles a game. Each player has an array of words, or a text of them. `top` is for `missed`. */
  judge(
    board: types.BoardInput,
    players: Players,
    options: types.CallOptions & { top?: number } = {},
  ): types.Game {
    if (Array.isArray(players) || typeof (players as unknown) !== "object")
      throw new TypeError("players: expected each player's words, by name");
    const sheets = players instanceof Map ? Array.from(players) : Object.entries(players);
    const names = sheets.map(([name]) => name);
    const texts = sheets.map(([name, words]) =>
      typeof words === "string" ? words : listOf(words, name).join("\n"),
    );
    const extra = (call: Call) => [call.texts(names), call.texts(texts), names.length];
    return this.#ask("boggle_judge", board, options, extra) as types.Game;
  }

  /** New boards, to order. */
  generate(options: types.GenerateOptions = {}): types.Puzzle[] {
    return this.#make("boggle_generate", options) as types.Puzzle[];
  }

  /** The same boards as one HTML page to print: a sheet for each, and then the answers. */
  sheets(options: types.GenerateOptions & { title?: string } = {}): string {
    return this.#make("boggle_sheets", options) as string;
  }

  #do<Result>(work: (call: Call) => Result): Result {
    const call = new Call(this.#instance);
    try {
      return call.do(work);
    } finally {
      this.notices = call.notices;
    }
  }

  /** `extra` gives the arguments between the board and the options. */
  #ask(
    name: CFunction,
    board: unknown,
    options: unknown,
    extra?: (call: Call) => number[],
  ): unknown {
    return this.#do((call) => {
      const text = call.text(textOfBoard(board));
      return call.json(
        name,
        this.#handle,
        text,
        ...(extra?.(call) ?? []),
        call.options(argumentsOf(options)),
      );
    });
  }

  #make(name: CFunction, options: unknown): unknown {
    return this.#do((call) => call.json(name, this.#handle, call.options(argumentsOf(options))));
  }
}
