import type { Message } from "boggle-engine";
import type { Phrase } from "./format";

/** What the page has to say: a phrase of its own, or one of the engine's messages. */
export type Note = Phrase | Message;

/** The work could not be done, and the user is to be told why. */
export class Refusal extends Error {
  constructor(readonly note: Note) {
    super();
  }
}

export const isFailedDownload = (note: Note) =>
  !("code" in note) && (note[0] === "cannotLoad" || note[0] === "cannotLoadReader");
