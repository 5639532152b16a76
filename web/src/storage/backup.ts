// All that the user has made, as one file. Loading one adds to what is here, and takes nothing away.

import * as v from "valibot";
import { Refusal } from "../text/refusal";
import { keepFile, lists } from "./lists";
import { type Fields, lastChangeOf } from "./records";
import { records } from "./schemas";
import { absorb, allRecords } from "./store";

const heading = { format: "boggle-page", version: 1 } as const;
const mostBytes = 400e6;

const isKept = ([, fields]: readonly [string, Fields]) => fields.isRemoved?.[1] !== true;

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

export async function restore(file: File): Promise<void> {
  const saved = await contentsOf(file);
  for (const [id, bytes] of saved.files) await keepFile(id, bytes);
  const removed = new Map(allRecords().filter((record) => !isKept(record)));
  absorb(
    saved.records.filter(isKept).map(([key, fields]) => {
      const ours = removed.get(key);
      return [key, ours ? { ...fields, isRemoved: [lastChangeOf(ours) + 1, null] } : fields];
    }),
  );
}
