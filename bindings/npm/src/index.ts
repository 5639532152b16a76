// The package boggle-engine. docs/javascript.md is the guide.

export { BoggleError, type ErrorKind } from "./error.js";
export { Solver } from "./solver.js";
export type * from "./types.js";
export { about, type About } from "./about.js";
