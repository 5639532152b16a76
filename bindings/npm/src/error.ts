import type { Message, MessageArgument, MessageKind } from "./results.js";

export type ErrorKind = MessageKind | "incomplete";

/** Bad input, or a result that is "incomplete": it was stopped, or a condition was not met. */
export class BoggleError extends Error {
  override readonly name = "BoggleError";
  /** Such as "ragged-row". Tell errors apart by this, since the English may change. */
  readonly code: string;
  readonly arguments: MessageArgument[];
  /** The file or the option that is meant, or empty. */
  readonly source: string;
  /** From 1, or 0 if no one line is meant. */
  readonly line: number;
  /** All that the engine said, in the same form as a notice. */
  declare readonly detail?: Message;

  constructor(
    message: string,
    readonly kind: ErrorKind = "other",
    /** What an incomplete call would have returned, as far as it got. */
    readonly partial?: unknown,
    options: { detail?: Message; cause?: unknown } = {},
  ) {
    super(message, options);
    const { detail } = options;
    this.code = detail?.code ?? "";
    this.arguments = detail?.arguments ?? [];
    this.source = detail?.source ?? "";
    this.line = detail?.line ?? 0;
    // It repeats the rest, so a console need not print it.
    Object.defineProperty(this, "detail", { value: detail });
  }
}
