// The form for a set of sheets, with the words as they will be hidden, and the sets that are saved.

import { largestSide } from "../board/board";
import { kinds, type Plantable } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { unusualLetters } from "../settings/alphabets";
import { RulesPanel, WordsPanel } from "../settings/panels";
import { traitsOf, withChoice } from "../settings/settings";
import { WordSource } from "../settings/word-source";
import { item } from "../storage/records";
import type { Phrase } from "../text/format";
import type { Note } from "../text/refusal";
import { dateOf, t } from "../text/text";
import { Choice, NumberField, Panel, TextBox, TextField, Tick } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages, Remover, SavedRemover } from "../ui/notes";
import { asList, isEveryday, kindOf, orderOf, settingsOf, type SheetSet } from "./set";
import { changeOrder, goTo, outcomes, place, placeOrder, set, setRecords } from "./state";

const mostShownWords = 300;

const fill = (name: string, value: string) => changeOrder({ order: item(name, value) });
const field = (name: string, usual = "") => ({
  id: `make-${name}`,
  value: set.value.order.get(name) ?? usual,
  onChange: (value: string) => fill(name, value),
});

/** What the maker should know of some of the words. */
function warningsFor(words: readonly Plantable[], minLength: number, kind?: string): Phrase[] {
  const isShort = ({ word }: Plantable) => Array.from(word).length < minLength;
  const faults = {
    rudeWords: words.filter(({ left_out_by }) => left_out_by === "clean"),
    shortWords: kind ? [] : words.filter(isShort),
    unlistedWords: words.filter(
      (word) => !kind && !word.listed && word.left_out_by !== "clean" && !isShort(word),
    ),
  };
  return Object.entries(faults).flatMap(([fault, some]): Phrase[] =>
    some.length > 0
      ? [
          [
            fault as keyof typeof faults,
            some
              .slice(0, 20)
              .map(({ word }) => word)
              .join(", "),
            minLength,
          ],
        ]
      : [],
  );
}

function WordsToHide() {
  const {
    words: text = "",
    reading = "",
    planting,
    spangram = "",
    rows,
    columns,
  } = orderOf(set.value);
  const settings = settingsOf(set.value);
  const kind = kindOf(set.value);
  const { value, fault } = useAnswer(
    "plantable",
    (text + spangram).trim()
      ? { order: { words: text, reading, spangram, kind: kind ?? "" } }
      : null,
    settings,
  );
  const words = value?.words ?? [];
  const keepOnly = (kept: readonly Plantable[]) =>
    changeOrder({ order: new Map(Object.entries(asList(kept.map(({ word }) => word)))) });
  const letters = words.reduce((sum, { length }) => sum + length, value?.spangram?.length ?? 0);
  const { minLength } = traitsOf(settings);
  const tooShort = words
    .filter(({ length }) => length < minLength)
    .slice(0, 5)
    .map(({ word }): Phrase => ["engine:cover-word-too-short", word, minLength]);
  const isOfTheForm = (note: Note) =>
    "code" in note && /column|cell|headwords|entries|phrases/.test(note.code);
  const isInDoubt = reading !== "" || fault !== undefined || value?.notices.some(isOfTheForm);
  if (planting === "none" && !kind) return null;
  return (
    <>
      {kind === "strands" && (
        <TextField {...field("spangram")} label={t("spangram")} isWide more={{ maxLength: 200 }} />
      )}
      <TextBox
        {...field("words")}
        label={t(kind === "strands" ? "themeWords" : "wordsToHide")}
        more={{ placeholder: t("wordsToHideExample") }}
      />
      {isInDoubt && (
        <Choice
          {...field("reading")}
          label={t("takeWordsFrom")}
          isWide
          options={[
            ["", t("automatic")],
            ["plain", t("everyColumn")],
            ["table", t("eachLine")],
            ["definitions", t("startOfEachLine")],
            ...[1, 2, 3].map((column) => [String(column), t("columnNumber", column)] as const),
          ]}
        />
      )}
      {words.length > 0 && (
        <div class="wide">
          <p class="legend">{t("willBeHidden", words.length)}</p>
          <ul id="to-hide" class="chips">
            {words.slice(0, mostShownWords).map((word) => (
              <li key={word.word}>
                <span>{word.word}</span>
                <Remover
                  label={t("leaveOut", word.word)}
                  onClick={() => keepOnly(words.filter((other) => other !== word))}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      <Messages
        id="words-message"
        faults={[fault]}
        notices={[
          ...(value?.notices ?? []),
          ...warningsFor(words, minLength, kind),
          ...(kind === "strands" ? tooShort : []),
          kind === "strands" && [
            "lettersOfTiles",
            letters,
            Number(rows || 8) * Number(columns || 6),
          ],
        ]}
      />
    </>
  );
}

function Shape() {
  const sizes = new Set(["4", "5", "6", "8", "10", field("size", "5").value]);
  return (
    <>
      <Choice
        {...field("planting", "one")}
        label={t("putEachWordOn")}
        options={(["one", "each", "none"] as const).map((name) => [name, t(`planting:${name}`)])}
      />
      <NumberField
        {...field("count")}
        label={t("boards")}
        min={1}
        max={100}
        placeholder={t("asNeeded")}
      />
      <Choice
        {...field("size", "5")}
        label={t("size")}
        options={Array.from(sizes, (side) => [side, `${side} × ${side}`])}
      />
    </>
  );
}

function SearchShape() {
  const sides = new Set(["8", "10", "12", "15", "20", "25", field("side").value]);
  const way = (name: string) => ({
    id: `make-${name}`,
    value: field(`no-${name}`).value !== "1",
    onChange: (isOn: boolean) => fill(`no-${name}`, isOn ? "" : "1"),
  });
  return (
    <>
      <Choice
        {...field("side")}
        label={t("size")}
        options={[
          ["", t("asNeeded")],
          ...[...sides].filter(Boolean).map((side) => [side, `${side} × ${side}`] as const),
        ]}
      />
      <NumberField {...field("count")} label={t("versions")} min={1} max={100} placeholder="1" />
      <Tick {...way("diagonals")} label={t("diagonals")} />
      <Tick {...way("backwards")} label={t("backwards")} />
    </>
  );
}

const StrandsShape = () => (
  <>
    <NumberField {...field("rows")} label={t("rows")} min={1} max={largestSide} placeholder="8" />
    <NumberField
      {...field("columns")}
      label={t("columns")}
      min={1}
      max={largestSide}
      placeholder="6"
    />
  </>
);

function Conditions() {
  const isSet = ["min-words", "max-words", "longest", "no-dead-tiles"].some(
    (name) => field(name).value,
  );
  return (
    <Panel
      id="conditions"
      title={t("moreConditions")}
      mustShow={isSet && outcomes.value.get(place.value.id)?.fault !== undefined}
    >
      <NumberField {...field("min-words")} label={t("fewestWords")} min={0} max={1e6} />
      <NumberField {...field("max-words")} label={t("mostWords")} min={0} max={1e6} />
      <NumberField {...field("longest")} label={t("aWordThisLong")} min={0} max={30} />
      <Tick
        id="make-no-dead-tiles"
        label={t("useEveryTile")}
        value={field("no-dead-tiles").value === "1"}
        onChange={(isOn) => fill("no-dead-tiles", isOn ? "1" : "")}
      />
    </Panel>
  );
}

const nameOf = ({ title, order }: SheetSet) =>
  title?.trim() || order.get("words")?.trim().replace(/\s+/g, " ").slice(0, 40) || t("usualTitle");

function SavedSets() {
  const saved = setRecords.all.value.filter(
    ({ id, sheets, order }) =>
      sheets.size > 0 || (id !== place.value.id && order.get("words")?.trim()),
  );
  if (saved.length === 0) return null;
  return (
    <div id="saved-sets">
      <h2>{t("savedSets")}</h2>
      {saved.map((own) => (
        <div key={own.id} class="saved">
          <button class="quiet" onClick={() => goTo(own.id, true)}>
            {nameOf(own)}
          </button>
          <small>
            {own.sheets.size > 0 ? t("boardCount", own.sheets.size) : t("notMadeYet")} ·{" "}
            {dateOf(own.changedAt, "short")}
          </small>
          <SavedRemover name={nameOf(own)} onClick={() => setRecords.remove(own.id)} />
        </div>
      ))}
    </div>
  );
}

export function OrderForm() {
  const own = set.value;
  const { settings } = own;
  const kind = kindOf(own);
  const chooser = {
    settings,
    choose: (name: string, value: string) =>
      changeOrder({ settings: withChoice(set.value.settings, name, value) }),
  };
  const submit = (event: Event) => {
    event.preventDefault();
    placeOrder();
  };
  const controls = (
    <>
      <form id="order" class="fields" noValidate onSubmit={submit}>
        <Choice
          {...field("kind")}
          label={t("kindOfPuzzle")}
          isWide
          options={[
            ["", t("kind:all")],
            ...kinds.map((name) => [name, t(`kind:${name}`)] as const),
          ]}
        />
        <WordsToHide />
        {kind === "search" ? <SearchShape /> : kind === "strands" ? <StrandsShape /> : <Shape />}
        <TextField
          id="make-title"
          label={t(kind === "strands" ? "themeClue" : "sheetTitle")}
          isWide={kind !== undefined}
          value={own.title ?? ""}
          more={{ maxLength: 200, placeholder: t("usualTitle") }}
          onChange={(title) => changeOrder({ title })}
        />
        {kind !== "search" && (
          <Tick
            id="make-everyday"
            label={t(kind ? "clean" : "everydayWords")}
            isWide
            value={isEveryday(own)}
            onChange={(isOn) => fill("everyday", isOn ? "" : "0")}
          />
        )}
        <WordSource
          {...chooser}
          settings={
            kind ? settingsOf(own) : isEveryday(own) ? { ...settings, clean: "1" } : settings
          }
          letters={unusualLetters(field("words").value.slice(0, 5000))}
        />
        <div class="buttons wide">
          <button class="primary" disabled={own.seed !== undefined}>
            {t("makeBoards")}
          </button>
        </div>
        <Messages id="make-message" isMain faults={[outcomes.value.get(place.value.id)?.fault]} />
      </form>
      <div class="options">
        {!kind && <Conditions />}
        {!kind && <RulesPanel {...chooser} />}
        <WordsPanel {...chooser} />
      </div>
      <SavedSets />
    </>
  );
  return <Layout stage="order" controls={controls} />;
}
