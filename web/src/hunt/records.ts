import * as v from "valibot";
import { kinds } from "../engine/protocol";
import { collection, maybe, settings, whole, words } from "../storage/schemas";
import { kindOfRecord } from "../storage/store";
import type { Headway, Hunt } from "./hunt";

export const huntRecords = kindOfRecord<Hunt & Headway>(
  "hunt",
  v.object({
    kind: v.picklist(kinds),
    settings,
    board: v.string(),
    size: v.string(),
    hidden: words,
    title: maybe(v.string()),
    found: collection(v.boolean()),
    hints: collection(whole),
  }),
);
