// The package boggle-engine. docs/javascript.md is the guide.

export { about } from "./about.js";
export { BoggleError, type ErrorKind } from "./error.js";
export type { BoardInput, Cell, FileInput, WordsInput } from "./given.js";
export type * from "./options.js";
export type { Requests } from "./requests.js";
export type * from "./results.js";
export { Solver } from "./solver.js";
