// The options of each call, which are the fields of its command's request, less its arguments.

import type { FileInput } from "./given.js";
import type * as fields from "./requests.js";
import type { Progress } from "./results.js";

/** Any call takes these. One that they stop throws, with what it has as the error's `partial`. */
export interface EffortOptions extends Omit<fields.EffortFields, "threads"> {
  /** Is called now and then during a long call. If it throws, the call stops. */
  onProgress?: (progress: Progress) => void;
  /** A call blocks, so only `onProgress` can abort this while it runs. */
  signal?: AbortSignal;
}

export interface ModuleOptions {
  /**
   * simd.wasm or portable.wasm, where the package cannot find its own: its bytes, its URL or path,
   * a Response or a WebAssembly.Module, or a promise of one of those.
   */
  module?: object | string;
}

/** Reading a Blob takes a wait, so only `Solver.create` can do it. */
type WithBlobs<Fields> = {
  [Name in keyof Fields]: FileInput extends Fields[Name] ? Fields[Name] | Blob : Fields[Name];
};
type ForBoard<Fields> = Omit<Fields, "board" | "file" | "corners"> & EffortOptions;
type OfAnswers = Exclude<keyof fields.SolveFields, keyof fields.BoardFields>;
type Never<Fields> = { [Name in keyof Fields]?: undefined };

export type RuleOptions = fields.RuleFields;
export type SolverOptions = WithBlobs<fields.WordFields & RuleOptions> & ModuleOptions;
export type CallOptions = ForBoard<fields.BoardFields>;
export type SolveOptions = ForBoard<fields.SolveFields>;
export type RulingOptions = CallOptions & Pick<fields.CheckFields, "anyWord">;
export type CoverOptions = ForBoard<fields.CoverFields>;
export type CheckOptions = Omit<ForBoard<fields.CheckFields>, "word" | "path" | "player">;
export type GenerateOptions = Omit<
  fields.GenerateFields,
  "format" | keyof fields.SheetsFields | OfAnswers
> &
  EffortOptions;
export type SheetsOptions =
  | (fields.SheetsFields & EffortOptions & Never<Omit<GenerateOptions, keyof EffortOptions>>)
  | (GenerateOptions & Omit<fields.SheetsFields, "puzzles"> & { puzzles?: undefined });
export type ScanOptions = Omit<fields.ScanFields, "file"> & Pick<EffortOptions, "timeout">;
export type PackOptions = fields.PackFields;
export type StatsOptions = fields.StatsFields & EffortOptions;
export type OptimizeOptions = fields.OptimizeFields & EffortOptions;
export type ProveOptions = fields.ProveFields & EffortOptions;
