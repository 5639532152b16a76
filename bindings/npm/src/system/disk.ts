// Node's disk. Each function throws Fault.

import * as fs from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";
import { Fault } from "../fault.js";
import { isGzip, mostBytes, tooLarge } from "../gzip.js";

function attempt<Result>(fault: string, path: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    if (code === "EISDIR") throw new Fault("is-a-folder", path);
    if (code === "ERR_BUFFER_TOO_LARGE") throw tooLarge(path);
    if (code.startsWith("Z_")) throw new Fault("gzip-damaged", path);
    // The message is "CODE: reason, call 'path'". Bun lacks Node's table of the reasons.
    const reason = /^\w+: ([^,]+),/.exec(message)?.[1] ?? code;
    throw new Fault(fault, path, reason.charAt(0).toUpperCase() + reason.slice(1));
  }
}

export const has = (path: string) => fs.existsSync(path);

export const read = (file: string): Uint8Array =>
  attempt("cannot-open", file, () => fs.readFileSync(file));

export function readUnpacked(file: string): Uint8Array {
  if (attempt("cannot-open", file, () => fs.statSync(file)).size > mostBytes) throw tooLarge(file);
  const bytes = read(file);
  if (!isGzip(bytes)) return bytes;
  return attempt("cannot-read", file, () => gunzipSync(bytes, { maxOutputLength: mostBytes }));
}

/** One of the package's own files, unless a bundler has left them behind. */
export function readData(name: string): Uint8Array | undefined {
  const here = import.meta.url as string | undefined;
  const file = here?.startsWith("file:") && fileURLToPath(new URL(`../data/${name}`, here));
  return file && has(file) ? readUnpacked(file) : undefined;
}

/** A file is replaced whole, or not at all. A device or a pipe is only written to. */
export function write(file: string, bytes: Uint8Array): void {
  const old = attempt("cannot-write", file, () => fs.statSync(file, { throwIfNoEntry: false }));
  if (old && !old.isFile())
    return attempt("cannot-write", file, () => fs.writeFileSync(file, bytes));
  const target = old ? fs.realpathSync(file) : file;
  const draft = `${target}.${process.pid}`;
  try {
    attempt("cannot-write", file, () => fs.writeFileSync(draft, bytes));
    attempt("cannot-write", file, () => fs.renameSync(draft, target));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

export function makeFolder(folder: string): void {
  attempt("cannot-make-folder", folder, () => fs.mkdirSync(folder, { recursive: true }));
}

export function filesIn(folder: string): string[] {
  const isFile = (name: string) =>
    fs.statSync(join(folder, name), { throwIfNoEntry: false })?.isFile();
  return attempt("cannot-read", folder, () => fs.readdirSync(folder).filter(isFile));
}

export function append(file: string, text: string): void {
  attempt("cannot-write", file, () => fs.appendFileSync(file, text));
}

/** On Windows it fails if another process has `to` open, whose file then stays. */
export function rename(from: string, to: string): void {
  try {
    fs.renameSync(from, to);
  } catch {
    attempt("cannot-write", from, () => fs.rmSync(from, { force: true }));
  }
}
