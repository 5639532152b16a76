// The buttons and the panel for the board of Solve or of Judge.

import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { visits } from "../address/history";
import { PictureButtons, PictureCheck, pictureIn } from "../picture/controls";
import { unusualLetters } from "../settings/alphabets";
import { RulesPanel, WordsPanel } from "../settings/panels";
import { nameOfGame, presets, traitsOf } from "../settings/settings";
import { WordSource } from "../settings/word-source";
import type { Note } from "../text/refusal";
import { t } from "../text/text";
import { NumberField, Panel, TextBox } from "../ui/fields";
import { Messages } from "../ui/notes";
import type { Trail } from "../ui/trail";
import { told } from "../ui/work";
import { largestSide } from "./board";
import type { Desk } from "./desk";
import { EditButton, keepFocus, UndoButtons } from "./editable";
import type { Editor } from "./editor";
import { bonuses, columnsOf, hasIdleMarks, textOf } from "./tile";

const gamesWithValues = Object.keys(presets).filter((rules) => traitsOf({ rules }).hasValues);

function Tools({ editor, hasValues }: { editor: Editor; hasValues: boolean }) {
  const button = (tool: string, text: string, title: string) => (
    <button
      {...keepFocus}
      title={title}
      aria-pressed={editor.tool.value === tool}
      onClick={() => editor.use(tool)}
    >
      {text}
    </button>
  );
  return (
    <>
      <div id="tools" class={editor.place.value || editor.tool.value ? "buttons" : "buttons idle"}>
        <div class="joined" role="group" aria-label={t("specialTiles")}>
          {button("?", t("any"), t("anyTitle"))}
          {button(".", t("hole"), t("holeTitle"))}
          {button("th", "Th", t("moreTitle"))}
          {button("[", t("more"), t("moreTitle"))}
        </div>
      </div>
      {hasValues && (
        <div id="bonuses" class="buttons">
          <div class="joined" role="group" aria-label={t("bonuses")}>
            {bonuses.map((bonus, index) =>
              button(bonus, bonus.toUpperCase(), `${t(`bonus:${bonus}`)} (${index + 1})`),
            )}
          </div>
        </div>
      )}
    </>
  );
}

function SizePanel({
  desk,
  brokenText,
  children,
}: {
  desk: Desk;
  brokenText?: string;
  children?: ComponentChildren;
}) {
  const [tiles, settings] = [desk.holder.tiles(), desk.holder.settings()];
  const [rows, columns] = [tiles.length, columnsOf(tiles)];
  const typed = useSignal<string | null>(null);
  const side = { min: 1, max: largestSide };
  const bound = (id: "min-words" | "max-words") => (
    <NumberField
      id={id}
      label={t(id)}
      min={0}
      max={1e6}
      value={settings[id] ?? ""}
      onChange={(value) => desk.choose(id, value)}
    />
  );
  const isRefused = told.value.some(({ tone }) => tone === "bad");
  const isAtFault = isRefused && (settings["min-words"] ?? settings["max-words"]) !== undefined;
  return (
    <Panel
      id="size-options"
      title={t("sizeAndRoll")}
      mustShow={brokenText !== undefined || isAtFault}
    >
      <NumberField
        id="rows"
        label={t("rows")}
        {...side}
        value={String(rows)}
        onChange={(value) => value && desk.resize(Number(value), columns)}
      />
      <NumberField
        id="columns"
        label={t("columns")}
        {...side}
        value={String(columns)}
        onChange={(value) => value && desk.resize(rows, Number(value))}
      />
      {bound("min-words")}
      {bound("max-words")}
      <TextBox
        id="board-text"
        label={t("boardAsText")}
        value={typed.value ?? brokenText ?? textOf(tiles, traitsOf(settings))}
        more={{ rows: 2, onBlur: () => (typed.value = null) }}
        onChange={(text) => desk.readText((typed.value = text))}
      />
      {children}
    </Panel>
  );
}

export function DeskControls<State>(props: {
  desk: Desk;
  trail: Trail<State>;
  faults?: (Note | undefined)[];
  /** Of a link's board that could not be read, to be mended. */
  brokenText?: string;
  hasHints?: boolean;
  /** More for the panel of the size. */
  children?: ComponentChildren;
}) {
  const { desk, trail, faults = [], brokenText, hasHints } = props;
  const { editor, holder } = desk;
  const [tiles, settings] = [holder.tiles(), holder.settings()];
  const { hasValues } = traitsOf(settings);
  const choose = (name: string, value: string) => desk.choose(name, value);
  useLayoutEffect(() => editor.reset(), [visits.value, editor, hasValues]);
  useLayoutEffect(() => {
    const onPaste = (event: ClipboardEvent) => {
      const picture = pictureIn(event.clipboardData);
      if (!picture && (event.target as Element).matches("input:not(#entry), textarea")) return;
      event.preventDefault();
      if (picture) desk.scanner.read(picture);
      else desk.paste(event.clipboardData?.getData("text") ?? "");
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  }, [desk]);
  const sample = tiles.slice(0, largestSide).flatMap((row) => row.slice(0, largestSide));
  const wantsValues = hasIdleMarks([sample], traitsOf(settings));
  return (
    <>
      <PictureCheck desk={desk} />
      <div class="buttons">
        <button id="roll" class="primary" onClick={() => desk.roll()}>
          {t("roll")}
        </button>
        <EditButton editor={editor} />
        <button id="clear" {...keepFocus} onClick={() => desk.clear()}>
          {t("clear")}
        </button>
        <UndoButtons {...{ trail, editor }} />
      </div>
      <Tools {...{ editor, hasValues }} />
      <PictureButtons scanner={desk.scanner} />
      <Messages
        id="board-message"
        isMain
        faults={[editor.place.value?.problem, ...faults]}
        notices={[wantsValues && ["bonusesDoNotCount"]]}
      />
      {wantsValues && (
        <div class="buttons">
          {gamesWithValues.map((rules) => (
            <button onClick={() => choose("rules", rules)}>{nameOfGame({ rules })}</button>
          ))}
        </div>
      )}
      <WordSource {...{ settings, choose }} letters={unusualLetters(sample.join(""))} />
      <div class="options">
        <SizePanel {...{ desk, brokenText }}>{props.children}</SizePanel>
        <RulesPanel {...{ settings, choose }} />
        <WordsPanel {...{ settings, choose, hasHints }} />
      </div>
    </>
  );
}
