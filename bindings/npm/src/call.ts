import { BoggleError } from "./error.js";
import { Files } from "./files.js";
import type { EffortOptions } from "./options.js";
import type { Message, Progress } from "./results.js";

/** JavaScript has an error of its own for these. */
const codesOfTypeErrors = ["wrong-type", "needs-board"];

/** One call into the engine: what it may take, and what it has told. */
export class Call {
  readonly messages: Message[] = [];
  result: unknown;
  shortfall?: Message;
  refusal?: Message;
  /** Where the input was not at fault. */
  failure?: Error;
  #thrownByHandler?: { cause: unknown };

  constructor(
    /** The engine takes them from the front. */
    readonly texts: string[],
    readonly files = new Files(),
    private readonly watchers: Pick<EffortOptions, "onProgress" | "signal"> = {},
  ) {}

  /** Why the caller has stopped it, if they have. */
  get cancellation(): { cause: unknown } | undefined {
    const { signal } = this.watchers;
    return this.#thrownByHandler ?? (signal?.aborted ? { cause: signal.reason } : undefined);
  }

  report(progress: Progress): void {
    try {
      if (!this.cancellation) this.watchers.onProgress?.(progress);
    } catch (cause) {
      this.#thrownByHandler = { cause };
    }
  }

  /** The result, if it is whole. */
  outcome(): unknown {
    const { failure, refusal, shortfall, result } = this;
    if (failure) throw failure;
    if (refusal && codesOfTypeErrors.includes(refusal.code)) throw new TypeError(refusal.text);
    if (refusal) throw new BoggleError(refusal.text, refusal.kind, undefined, { detail: refusal });
    if (!shortfall) return result;
    const options = { detail: shortfall, ...this.cancellation };
    throw new BoggleError(shortfall.text, "incomplete", result, options);
  }
}
