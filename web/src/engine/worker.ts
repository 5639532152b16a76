// Runs the engine, one request at a time.

import { BoggleError } from "boggle-engine";
import { Refusal } from "../text/refusal";
import * as dealing from "./dealing";
import * as judging from "./judging";
import * as making from "./making";
import type { Calls, Context, Reply, Request } from "./protocol";
import * as reading from "./reading";
import * as scanning from "./scanning";
import { fetched, forUser, loadedFor, unpackWords } from "./solvers";
import * as solving from "./solving";

const calls: {
  [Kind in keyof Calls]: (details: Calls[Kind][0], context: Context) => Promise<Calls[Kind][1]>;
} = { ...reading, ...scanning, ...solving, ...dealing, ...judging, ...making };

const searches: (keyof Calls)[] = [
  "roll",
  "solve",
  "check",
  "cover",
  "deal",
  "answers",
  "judge",
  "make",
  "inspect",
  "reroll",
];

const reply = (message: Reply) => postMessage(message);

async function answer({ kind, details, ...context }: Request): Promise<void> {
  try {
    if (searches.includes(kind)) {
      await loadedFor(context);
      reply({ hasBegun: true });
    }
    reply({ answer: await calls[kind](details as never, context), files: [...fetched] });
    if (searches.includes(kind)) unpackWords();
  } catch (error) {
    const sources = context.lists.map(({ file }) => file.name);
    if (error instanceof Refusal) reply({ fault: error.note, isBroken: false });
    else if (error instanceof BoggleError && error.detail)
      reply({ fault: forUser(error.detail, sources), isBroken: false });
    else
      reply({
        fault: [error instanceof RangeError ? "outOfMemory" : "cannotLoad"],
        isBroken: true,
      });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => void answer(data));
