// What every set that has been made has: its sheets, to print or send, and the way to other sets.

import { type Signal, useSignal } from "@preact/signals";
import { addressOf } from "../address/history";
import { languageOf } from "../settings/settings";
import { t } from "../text/text";
import { Choice, TextField } from "../ui/fields";
import { Share } from "../ui/share";
import { sendOut } from "./printing";
import { extraOf, kindOf, type SheetSet, sheetsOf, viewOfSheets } from "./set";
import { goTo, place, set, setRecords, startAfresh } from "./state";

export function BoardChoice({ shown }: { shown: Signal<number> }) {
  const options = sheetsOf(set.value).map(
    (_, index) => [String(index), t("boardNumber", index + 1)] as const,
  );
  if (options.length < 2) return null;
  return (
    <div class="fields">
      <Choice
        id="shown-board"
        label={t("board")}
        isWide
        value={String(shown.value)}
        options={options}
        onChange={(value) => (shown.value = Number(value))}
      />
    </div>
  );
}

export function Output() {
  const [own, { id }] = [set.value, place.value];
  const showsLink = useSignal(false);
  const kind = kindOf(own);
  const extras = (["none", "bank", "clues"] as const).slice(
    kind === "search" ? 1 : 0,
    languageOf(own.settings) === "en" ? 3 : 2,
  );
  return (
    <>
      <h2>
        <strong id="made-count">{t("boardCount", own.sheets.size)}</strong>
      </h2>
      <div class="fields">
        <TextField
          id="make-title"
          isWide
          label={t("sheetTitle")}
          value={own.title ?? ""}
          more={{ maxLength: 200, placeholder: t("usualTitle") }}
          onChange={(title) => setRecords.change(id, { title })}
        />
        <Choice
          id="make-extra"
          isWide
          label={t("sheetShows")}
          value={extraOf(own) ?? extras[0] ?? ""}
          options={extras.map((name) => [
            name,
            t(kind && name === "none" ? "extra:blanks" : `extra:${name}`),
          ])}
          onChange={(value) =>
            setRecords.change(id, { extra: value === "none" ? null : (value as SheetSet["extra"]) })
          }
        />
      </div>
      <div class="buttons">
        <button id="print" class="primary" onClick={() => sendOut(own, "print")}>
          {t("print")}
        </button>
        <button id="download" onClick={() => sendOut(own, "save")}>
          {t("save")}
        </button>
        <button
          id="share"
          aria-expanded={showsLink.value}
          onClick={() => (showsLink.value = !showsLink.value)}
        >
          {t(kind ? "linkToSheets" : "link")}
        </button>
      </div>
      {showsLink.value && <Share link={addressOf(viewOfSheets(own))} />}
    </>
  );
}

export const OtherSets = () => (
  <div class="options">
    <button id="to-order" class="quiet" onClick={() => goTo(place.value.id, false)}>
      {t("changeTheOrder")}
    </button>
    <button id="new-set" class="quiet" onClick={startAfresh}>
      {t("newSet")}
    </button>
  </div>
);
