import { disk } from "boggle-engine/internal/system";
import { Call } from "./call.js";
import { BoggleError } from "./error.js";
import { Files } from "./files.js";
import type { BoardInput, BoardsInput, Cell, FileInput, PlayersInput, Texts } from "./given.js";
import type { Entry, Instance } from "./instance.js";
import { jsonOf, listOf, membersOf } from "./json.js";
import { withInstance } from "./module.js";
import type * as options from "./options.js";
import { readerFile, scanWith } from "./reader.js";
import type { Requests } from "./requests.js";
import type * as results from "./results.js";
import { prepareData } from "./system/data.js";

declare global {
  interface SymbolConstructor {
    readonly dispose: unique symbol;
  }
}

interface Opened {
  handle: number;
  description: {
    word_count: number;
    language: string;
    min_length: number;
    has_values: boolean;
    plain_q: boolean;
  };
}

/** Of a board that this package gave, the engine needs only the text, and to know if it is a scan. */
function bare(board: unknown): unknown {
  const { text, doubtful } = (board ?? {}) as Partial<results.Scan>;
  return doubtful ? { text, doubtful: [] } : (text ?? board);
}

/** A player's words may come from a stranger, so no item may be an object that names a file. */
function textsOf(words: unknown, player: string): unknown[] {
  const items = listOf(words, player);
  if (items.every((item) => typeof item === "string")) return items;
  throw new TypeError(`${player}: expected only strings`);
}

function checked<Options>(given: Options): Options {
  if (typeof given === "object" && given !== null && !Array.isArray(given)) return given;
  throw new TypeError("expected an object of options");
}

/**
 * A word list under some rules. Its calls block, so keep long ones in a worker. Bad input throws
 * BoggleError. Its memory is freed by `dispose`, or else when it is no longer used.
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
  notices: readonly string[] = [];
  /** The same, each with its code, its arguments and its place. */
  messages: readonly results.Message[] = [];
  /** The same as `dispose`, for `using`. */
  declare [Symbol.dispose]: () => void;

  /** Undefined once it is disposed of. */
  #instance: Instance | undefined;
  readonly #handle: number;

  private constructor(
    instance: Instance,
    { handle, description }: Opened,
    messages: readonly results.Message[],
  ) {
    this.#instance = instance;
    this.#handle = handle;
    instance.own(this, handle);
    this.#keep(messages);
    this.wordCount = description.word_count;
    this.language = description.language;
    this.minLength = description.min_length;
    this.hasValues = description.has_values;
    this.plainQ = description.plain_q;
  }

  /** By default, the built-in English list and the classic rules. */
  static async create(options: options.SolverOptions = {}): Promise<Solver> {
    const { module, ...request } = checked(options);
    request.words &&= listOf(request.words, "words") as string[];
    const files = new Files(true);
    const json = jsonOf(request, files);
    // This only saves time: English comes beside the module, and a failure shows further down.
    if (!disk && !request.dict && !request.words && (request.language ?? "en") === "en")
      prepareData("en-3.pack").catch(() => undefined);
    await Promise.all([
      files.unpack(),
      ...["en-definitions.gz", "en-associations.bin", readerFile].map(prepareData),
    ]);
    // Only the engine knows which lists it needs, and it stops at the first that is not at hand.
    for (;;) {
      const call = new Call([json], files);
      try {
        return await withInstance(
          module,
          (instance) => new Solver(instance, instance.run("open", call) as Opened, call.messages),
        );
      } catch (error) {
        const { refusal } = call;
        if (refusal?.code !== "needs-import" || !(await prepareData(refusal.source))) throw error;
      }
    }
  }

  /** The same words, without loading them again, under these rules alone. */
  withRules(rules: options.RuleOptions): Solver {
    const opened = this.#send("withRules", [], rules) as Opened;
    return new Solver(this.#live(), opened, this.messages);
  }

  /** Frees its memory now. Those that `withRules` made from it go on working. */
  dispose(): void {
    const instance = this.#instance;
    this.#instance = undefined;
    instance?.disown(this, this.#handle);
  }

  hasWord(word: string): boolean {
    return this.#lookUp("hasWord", word);
  }

  /** Whether some word starts with these letters, or is just them. */
  hasPrefix(prefix: string): boolean {
    return this.#lookUp("hasPrefix", prefix);
  }

  /** Short definitions of English words. In a browser, import boggle-engine/packs/definitions. */
  define(words: string | Texts): results.Definitions {
    const given = { words: typeof words === "string" ? [words] : listOf(words, "words") };
    return this.#command("define", {}, given) as results.Definitions;
  }

  /** In Node: saves its words as a pack, which `dict` opens quickly. */
  pack(options: options.PackOptions): results.Packed {
    return this.#command("pack", options) as results.Packed;
  }

  readBoard(board: BoardInput, options: options.CallOptions = {}): results.Board {
    return this.#command("board", options, { board: bare(board) }) as results.Board;
  }

  /** The board in a PNG or a JPEG, if it has one. In a browser, import boggle-engine/packs/reader. */
  scan(picture: FileInput, options: options.ScanOptions = {}): results.Scan | null {
    const scan = this.#send("scan", [], options, { file: picture }) as results.Scan;
    return scan.board.length > 0 ? scan : null;
  }

  /** Every word, with its points and its path. */
  solve(board: BoardInput, options: options.SolveOptions = {}): results.Solution {
    return this.#command("solve", options, { board: bare(board) }) as results.Solution;
  }

  /** Only the totals, which is much faster. */
  score(board: BoardInput, options: options.CallOptions = {}): results.Score {
    const given = bare(board);
    return (
      typeof given === "string" && given !== ""
        ? this.#send("score", [given], options)
        : this.#send("score", [""], options, { board: given })
    ) as results.Score;
  }

  scoreMany(boards: BoardsInput, options: options.CallOptions = {}): results.Score[] {
    const given = listOf(boards, "boards").map(bare);
    return (
      given.every((board) => typeof board === "string" && !board.includes("\0"))
        ? this.#send("scoreMany", [[...given, ""].join("\0")], options)
        : this.#send("scoreMany", [""], options, { boards: given })
    ) as results.Score[];
  }

  /** A ruling on each word that a player claims. */
  checkWords(
    board: BoardInput,
    words: Texts,
    options: options.RulingOptions = {},
  ): results.Rulings {
    const given = { board: bare(board), word: listOf(words, "words") };
    return this.#command("check", options, given) as results.Rulings;
  }

  /** The word that a traced path spells, and the points of that very path. */
  checkPath(
    board: BoardInput,
    path: Iterable<Cell>,
    options: options.RulingOptions = {},
  ): results.Ruling {
    const given = { board: bare(board), path: [listOf(path, "path")] };
    return (this.#command("check", options, given) as results.Rulings).words[0] as results.Ruling;
  }

  /** Settles a game. Each player has an array of words, or a text of them. `top` is for `missed`. */
  judge(
    board: BoardInput,
    players: PlayersInput,
    options: options.CheckOptions = {},
  ): results.Game {
    const sheets = membersOf(players, "players").map(
      ([name, words]) => [name, typeof words === "string" ? words : textsOf(words, name)] as const,
    );
    const given = { board: bare(board), player: new Map(sheets) };
    return this.#command("check", options, given) as results.Game;
  }

  /** Words that use every tile once. In a browser, import boggle-engine/packs/associations. */
  cover(board: BoardInput, options: options.CoverOptions = {}): results.Covers {
    return this.#command("cover", options, { board: bare(board) }) as results.Covers;
  }

  /** New boards that meet the conditions. */
  generate(options: options.GenerateOptions = {}): results.Puzzle[] {
    return this.#command("generate", options) as results.Puzzle[];
  }

  /** One HTML page to print, with the answers last: of these `puzzles`, or else of new ones. */
  sheets(options: options.SheetsOptions = {}): string {
    return (
      checked(options).puzzles
        ? this.#command("sheets", options)
        : this.#command("generate", options, { format: "html" })
    ) as string;
  }

  /** Describes many boards: these `boards`, those of a `file`, or a `count` of rolls. */
  stats(options: options.StatsOptions): results.Statistics {
    return this.#command("stats", options) as results.Statistics;
  }

  /** The best boards that a search finds, best first. */
  optimize(options: options.OptimizeOptions = {}): results.ScoredBoard[] {
    return this.#command("optimize", options) as results.ScoredBoard[];
  }

  /** How long the proof would take. */
  prove(options: options.ProveOptions & { estimate: true }): results.Estimate;
  /** The best boards, with a proof that there are no others. A shard gives none. */
  prove(options: options.ProveOptions & { estimate?: false }): results.ScoredBoard[];
  prove(options: options.ProveOptions): results.ScoredBoard[] | results.Estimate;
  prove(options: options.ProveOptions): unknown {
    return this.#command("prove", options);
  }

  /** Runs any of the engine's commands, and gives its JSON. */
  call<Name extends keyof Requests>(
    name: Name,
    request?: Requests[Name] & options.EffortOptions,
  ): unknown {
    if (name === "scan") return this.#send("scan", [], request ?? {});
    try {
      return this.#command(name, request ?? {});
    } catch (error) {
      const takesPictures = ["board", "solve", "check", "cover"].includes(name);
      const isPicture = error instanceof BoggleError && error.code === "picture-is-no-text";
      if (!takesPictures || !isPicture || !request || !("file" in request)) throw error;
      return this.#callOnPicture(name, request);
    }
  }

  #callOnPicture(
    name: keyof Requests,
    { file = "", corners, ...rest }: Requests["board"] & options.EffortOptions,
  ): unknown {
    const started = performance.now();
    const scan = this.scan(file, { size: rest.size, corners, timeout: rest.timeout });
    if (rest.timeout)
      rest.timeout = Math.max(0.001, rest.timeout - (performance.now() - started) / 1000);
    const told = this.messages;
    if (!scan) throw new BoggleError(told[0]?.text ?? "", "other", undefined, { detail: told[0] });
    try {
      return this.#command(name, rest, { board: bare(scan) });
    } finally {
      this.#keep([...told, ...this.messages]);
    }
  }

  #command(name: keyof Requests, options: object, given?: object): unknown {
    return this.#send("call", [name], options, given);
  }

  /** The request follows `texts`. It has the options, and then the arguments that were `given`. */
  #send(entry: Entry, texts: string[], options: object, given?: object): unknown {
    const { onProgress, signal, ...request } = checked(options) as options.EffortOptions;
    const files = new Files();
    texts.push(jsonOf(Object.assign(request, given), files));
    return this.#run(entry, new Call(texts, files, { onProgress, signal }));
  }

  #lookUp(entry: Entry, text: unknown): boolean {
    if (typeof text !== "string")
      throw new TypeError(`expected a string, but found ${typeof text}`);
    return this.#run(entry, new Call([text])) as boolean;
  }

  #run(entry: Entry, call: Call): unknown {
    try {
      const instance = this.#live();
      return entry === "scan" ? scanWith(call) : instance.run(entry, call, this.#handle);
    } finally {
      this.#keep(call.messages);
    }
  }

  #live(): Instance {
    if (this.#instance) return this.#instance;
    throw new Error("this solver has been disposed of; create another");
  }

  #keep(messages: readonly results.Message[]): void {
    this.messages = messages;
    this.notices = messages.map(({ text }) => text);
  }
}

if ("dispose" in Symbol) {
  Solver.prototype[Symbol.dispose] = function (this: Solver) {
    this.dispose();
  };
}
