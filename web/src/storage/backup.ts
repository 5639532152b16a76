// All that the user has made, as one file. Loading one merges it with what is here.

import * as v from "valibot";
import { Refusal } from "../text/refusal";
import { keepFile, lists } from "./lists";
import { type Fields, isRemoved, lastChangeOf } from "./records";
import { records } from "./schemas";
import { absorb, allRecords } from "./store";

const heading = { format: "boggle-page", version: 1 } as const;
const mostBytes = 400e6;

const isKept = ([, fields]: readonly [string, Fields]) => !isRemoved(fields);

const base64Of = (file: Blob) =>
  new Promise<string>((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve((reader.result as string).replace(/^[^,]*,?/, ""));
    reader.onerror = () => reject(new Refusal(["cannotReadFile"]));
    reader.readAsDataURL(file);
  });

function bytesOf(base64: string): ArrayBuffer {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes.buffer;
}

export async function backup(): Promise<Blob> {
  const files = await Promise.all(
    lists.value.map(async ({ id, file }) => [id, await base64Of(file)]),
  );
  const text = JSON.stringify({ ...heading, records: allRecords().filter(isKept), files });
  return new Blob([text], { type: "application/json" });
}

async function contentsOf(file: File) {
  try {
    if (file.size > mostBytes) throw new Refusal(["fileTooLarge", mostBytes / 1e6]);
    const data: unknown = JSON.parse(await file.text());
    const { version } = v.parse(
      v.object({ format: v.literal(heading.format), version: v.number() }),
      data,
    );
    if (version > heading.version) throw new Refusal(["newerBackup", file.name]);
    const saved = v.parse(
      v.object({ records, files: v.array(v.tuple([v.string(), v.string()])) }),
      data,
    );
    return { ...saved, files: saved.files.map(([id, text]) => [id, bytesOf(text)] as const) };
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(["notABackup", file.name]);
  }
}

/** A field from the future would win over every change until then. */
function atTheLatest(now: number, fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields).map(([name, [time, value]]) => [name, [Math.min(time, now), value]]),
  );
}

export async function restore(file: File): Promise<void> {
  const saved = await contentsOf(file);
  for (const [id, bytes] of saved.files) {
    if (!lists.value.some((list) => list.id === id)) await keepFile(id, bytes);
  }
  const removed = new Map(allRecords().filter(([, fields]) => isRemoved(fields)));
  absorb(
    saved.records.filter(isKept).map(([key, given]) => {
      const [ours, fields] = [removed.get(key), atTheLatest(Date.now(), given)];
      return [key, ours ? { ...fields, isRemoved: [lastChangeOf(ours) + 1, null] } : fields];
    }),
  );
}
