// What the page keeps between visits. docs/web.md lists it. A store that is full or forbidden costs
// a notice, and nothing else.

import { say } from "./dom";

const format = 1;

interface Stored<Value> {
  format: number;
  value: Value;
}

function tellOfLoss(what: string): void {
  say(
    "page-message",
    `this browser's storage is full or turned off, so ${what} will be lost when you leave`,
    "plain",
  );
}

/** A record of a later format is neither read nor written over. */
export class Slot<Value> {
  /** It stands in for a store that has refused it. */
  private unsaved: Value | undefined;

  constructor(
    private readonly key: string,
    private readonly what: string,
    private readonly isWhole: (value: Value) => boolean,
  ) {}

  load(): Value | undefined {
    try {
      const stored = this.stored();
      return (
        this.unsaved ??
        (stored?.format === format && this.isWhole(stored.value) ? stored.value : undefined)
      );
    } catch {
      return this.unsaved;
    }
  }

  save(value: Value): void {
    this.unsaved = value;
    try {
      if ((this.stored()?.format ?? 0) > format)
        return say(
          "page-message",
          `a newer version of this page has been used here, so ${this.what} will not be kept`,
          "plain",
        );
      localStorage.setItem(`boggle-${this.key}`, JSON.stringify({ format, value }));
      this.unsaved = undefined;
    } catch {
      tellOfLoss(this.what);
    }
  }

  private stored(): Stored<Value> | null {
    try {
      return JSON.parse(
        localStorage.getItem(`boggle-${this.key}`) ?? "null",
      ) as Stored<Value> | null;
    } catch {
      return null;
    }
  }
}

/** A file is too large for a Slot. Safari's private windows keep bytes, but no Blob. */
export interface KeptFile {
  id: string;
  bytes: ArrayBuffer;
}

function withFiles<Result>(
  mode: IDBTransactionMode,
  use: (files: IDBObjectStore) => IDBRequest<Result>,
): Promise<Result> {
  return new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open("boggle", format);
    opening.onupgradeneeded = () => opening.result.createObjectStore("files");
    opening.onerror = opening.onblocked = () => reject(new Error("no storage"));
    opening.onsuccess = () => resolve(opening.result);
  }).then(
    (database) =>
      new Promise((resolve, reject) => {
        const transaction = database.transaction("files", mode);
        const request = use(transaction.objectStore("files"));
        transaction.oncomplete = () => resolve(request.result);
        transaction.onabort = () => reject(new Error("no storage"));
        database.close();
      }),
  );
}

export async function loadList(): Promise<KeptFile | undefined> {
  const stored = await withFiles<Stored<KeptFile> | undefined>(
    "readonly",
    (files) => files.get("list") as never,
  ).catch(() => undefined);
  return stored?.format === format ? stored.value : undefined;
}

export async function saveList(value: KeptFile): Promise<void> {
  await withFiles("readwrite", (files) => files.put({ format, value }, "list")).catch(() =>
    tellOfLoss("your word list"),
  );
}

export async function forgetList(): Promise<void> {
  await withFiles("readwrite", (files) => files.delete("list")).catch(() => undefined);
}
