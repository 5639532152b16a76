import * as v from "valibot";
import { collection, maybe, settings, tiles, whole } from "../storage/schemas";
import { kindOfRecord } from "../storage/store";
import type { Evening } from "./evening";

export const eveningRecords = kindOfRecord<Evening>(
  "evening",
  v.object({
    players: collection(v.string()),
    gone: collection(v.boolean()),
    tiles: collection(tiles),
    settings: collection(settings),
    words: collection(v.string()),
    overruled: collection(v.boolean()),
    target: maybe(whole),
  }),
);
