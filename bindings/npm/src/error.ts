/** What is wrong, where the remedy is up to the program. Later versions may add more. */
export type ErrorKind =
  | "other"
  | "tiles-make-no-square"
  | "dice-make-no-square"
  | "several-boards"
  | "one-board"
  | "needs-values"
  | "incomplete";

/** Bad input, or a result that is "incomplete": a timeout, or an order that was not met. */
export class BoggleError extends Error {
  override readonly name = "BoggleError";

  constructor(
    message: string,
    readonly kind: ErrorKind = "other",
    /** What an incomplete call would have returned, as far as it got. */
    readonly partial?: unknown,
  ) {
    super(message);
  }
}
