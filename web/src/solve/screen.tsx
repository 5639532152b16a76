// Solving: every word on the board that is typed, pasted or rolled, or hints at those that are left.

import { useSignal } from "@preact/signals";
import { useCallback, useLayoutEffect } from "preact/hooks";
import { Caption } from "../board/caption";
import { DeskControls } from "../board/desk-controls";
import { isBlank, labelOf, textOf, tileAt } from "../board/tile";
import type { Solution } from "../engine/protocol";
import { useAnswer } from "../engine/use-answer";
import { DeskBoard } from "../picture/desk-board";
import { isStrands, languageOf, traitsOf } from "../settings/settings";
import { t } from "../text/text";
import { asTyped, Choice, TextBox } from "../ui/fields";
import { Layout } from "../ui/layout";
import { Messages } from "../ui/notes";
import { type Entry, isStruck, noGroups, reasonFor } from "../words/groups";
import { type Spotlight, useSpotlight, WordList } from "../words/list";
import { WordBar } from "../words/word-bar";
import { lettersShown, maskOf, withTick, wordsIn } from "./puzzle";
import { RecentBoards } from "./recent";
import { broken, change, desk, pick, puzzle, trail } from "./state";
import { StrandsScreen } from "./strands";

/** What stands for each word, while words are hidden. */
function useMask() {
  const { peeks, settings } = puzzle.value;
  const hides = settings.hints === "only";
  return useCallback(
    ({ word, isHad, verdict }: Entry) =>
      hides && !isHad && !verdict ? maskOf(word, lettersShown({ peeks }, word)) : undefined,
    [hides, peeks],
  );
}

const peekAt = ({ word }: Entry) =>
  change({ peeks: new Map(puzzle.value.peeks).set(word, lettersShown(puzzle.value, word) + 1) });

const tick = (word: Entry, isHad: boolean) =>
  change({ have: withTick(puzzle.value.have, word.spellings ?? [word.word], isHad) });

function SolveBoard({ spotlight, solution }: { spotlight: Spotlight; solution?: Solution }) {
  const { tiles, settings, through } = puzzle.value;
  const mask = useMask();
  const chosen = spotlight.chosen.value;
  const isHidden = chosen !== null && mask(chosen) !== undefined;
  const hint = desk.editor.hint;
  const route = isHidden ? { path: chosen.path.slice(0, 1) } : chosen;
  return (
    <>
      <DeskBoard
        {...{ tiles, settings }}
        desk={desk}
        route={spotlight.pointed.value ?? route}
        counts={solution?.counts}
        marks={{ picked: through }}
      />
      <Caption
        word={isHidden || desk.editor.tool.value ? null : chosen}
        minLength={traitsOf(settings).minLength}
        hint={t(
          ...(hint ?? [matchMedia("(hover: hover)").matches ? "clickForWords" : "tapForWords"]),
        )}
      />
    </>
  );
}

function Totals({ solution, isAsked }: { solution?: Solution; isAsked: boolean }) {
  const { tiles, settings, through } = puzzle.value;
  const showAll = () => {
    document.getElementById("words")?.focus({ preventScroll: true });
    pick(null);
  };
  return (
    <div>
      <h2 id="totals" aria-live="polite">
        {!solution ? (
          t(isAsked ? "loading" : "noWordsToShow")
        ) : (
          <>
            <strong>
              {solution.outOf === undefined
                ? t("wordCount", solution.word_count)
                : t("someOfWords", solution.word_count, solution.outOf)}
            </strong>
            {` · ${t("pointCount", solution.points)}`}
          </>
        )}
      </h2>
      <p class="legend">
        {solution?.marksCommon && <b>{t("commonAreBold")} </b>}
        {solution?.hasGrades && t("gradeLegend")}
      </p>
      {solution?.counts && <p class="legend">{t("countsLegend")}</p>}
      {through && (
        <button id="through" onClick={showAll}>
          {t(
            "throughTile",
            labelOf(tileAt(tiles, through), languageOf(settings)),
            through[0] + 1,
            through[1] + 1,
          )}
        </button>
      )}
    </div>
  );
}

/** With hints, Enter also ticks the word off. */
function Checker({ spotlight }: { spotlight: Spotlight }) {
  const { tiles, settings } = puzzle.value;
  const typed = useSignal("");
  const claim = typed.value.trim();
  const traits = traitsOf(settings);
  const { value, isFresh } = useAnswer(
    "check",
    claim ? { board: textOf(tiles, traits), claim } : null,
    settings,
  );
  const good = value && !isStruck(value) ? value : null;
  useLayoutEffect(() => {
    if (value) spotlight.chosen.value = good;
  }, [value]);
  const chosen = spotlight.chosen.value;
  useLayoutEffect(() => {
    if (chosen && !chosen.verdict) typed.value = "";
  }, [chosen]);
  const wantsTick = useSignal(false);
  const isDue = wantsTick.value && isFresh;
  useLayoutEffect(() => {
    if (!isDue) return;
    wantsTick.value = false;
    if (!good || !settings.hints) return;
    tick(good, true);
    typed.value = "";
  });
  return (
    <div class="checker">
      <input
        id="check"
        type="search"
        {...asTyped}
        aria-label={t("checkAWord")}
        placeholder={t(settings.hints ? "tickAWord" : "checkAWord")}
        maxLength={255}
        value={typed.value}
        onInput={(event) => ([typed.value, wantsTick.value] = [event.currentTarget.value, false])}
        onKeyDown={({ key }) => key === "Enter" && (wantsTick.value = true)}
      />
      <p id="check-message" class="message" role="status" data-tone={good ? "good" : "bad"}>
        {value && (good ? t("goodWord", good.points) : t(...reasonFor(value, traits.minLength)))}
      </p>
    </div>
  );
}

function Arrangement({ solution }: { solution: Solution }) {
  const { settings } = puzzle.value;
  const sorts = (["length", "points", "alpha", "grade"] as const).slice(
    0,
    solution.hasGrades ? 4 : 3,
  );
  const grades = [9, 8, 7, 6, 5, 4, 3, 2, 1];
  return (
    <div class="fields arrangement">
      <Choice
        id="sort"
        label={t("sortBy")}
        value={settings.sort ?? (traitsOf(settings).hasValues ? "points" : "length")}
        options={sorts.map((sort) => [sort, t(`sort:${sort}`)])}
        onChange={(value) => desk.choose("sort", value)}
      />
      {(solution.hasGrades || settings.grade) && (
        <Choice
          id="grade"
          label={t("grades")}
          value={settings.grade ?? "9"}
          options={grades.map((grade) => [
            String(grade),
            grade === 9 ? t("allGrades") : t("upToGrade", grade),
          ])}
          onChange={(value) => desk.choose("grade", value === "9" ? "" : value)}
        />
      )}
    </div>
  );
}

function WordsYouHave({ solution }: { solution?: Solution }) {
  const { have } = puzzle.value;
  return (
    <div class="fields have">
      <TextBox
        id="have"
        label={t("pasteWordsYouHave")}
        value={have}
        more={{ rows: 2 }}
        onChange={(text) => change({ have: text })}
      />
      <Messages
        id="have-message"
        notices={[
          solution &&
            solution.had > 0 && ["wordsLeft", solution.had, solution.word_count - solution.had],
          solution &&
            solution.strays.length > 0 && ["strayWords", solution.strays.slice(0, 20).join(", ")],
        ]}
      />
    </div>
  );
}

function ChosenWord({ spotlight }: { spotlight: Spotlight }) {
  const { settings } = puzzle.value;
  const word = spotlight.chosen.value;
  const mask = useMask();
  if (!word) return null;
  return (
    <WordBar
      {...{ word, settings }}
      mask={mask(word)}
      onClose={() => (spotlight.chosen.value = null)}
    >
      {mask(word) && (
        <button id="peek" class="quiet" onClick={() => peekAt(word)}>
          {t("showALetter")}
        </button>
      )}
      {(settings.hints ?? word.isHad) && (
        <button id="tick" class="quiet" onClick={() => tick(word, !word.isHad)}>
          {t(word.isHad ? "untick" : "tick")}
        </button>
      )}
    </WordBar>
  );
}

export const SolveScreen = () =>
  isStrands(puzzle.value.settings) ? <StrandsScreen /> : <AllWordsScreen />;

function AllWordsScreen() {
  const { tiles, settings, through, have } = puzzle.value;
  const spotlight = useSpotlight();
  const isAsked = !isBlank(tiles);
  const details = {
    tiles,
    through,
    have: wordsIn(have),
    hasCounts: Boolean(settings.hints),
    sort: settings.sort,
    grade: Number(settings.grade ?? 9),
  };
  const { value: solution, fault } = useAnswer("solve", isAsked ? details : null, settings);
  const maskOf = useMask();
  useLayoutEffect(() => void (spotlight.chosen.value = null), [tiles, through, have, settings]);
  return (
    <Layout
      board={<SolveBoard {...{ spotlight, solution }} />}
      controls={
        <DeskControls
          {...{ desk, trail }}
          faults={[...(broken.value?.faults ?? []), fault]}
          brokenText={broken.value?.text}
          hasHints
        >
          <RecentBoards />
        </DeskControls>
      }
      results={
        <>
          <div class="summary">
            <Totals solution={solution} isAsked={isAsked && !fault} />
            <Checker spotlight={spotlight} />
          </div>
          {(settings.hints ?? have !== "") && <WordsYouHave solution={solution} />}
          {solution && <Arrangement solution={solution} />}
          <WordList
            id="words"
            label={t("wordsOnBoard")}
            groups={solution?.groups ?? noGroups}
            minLength={0}
            {...{ spotlight, maskOf }}
            onPeek={peekAt}
          />
          <ChosenWord spotlight={spotlight} />
        </>
      }
    />
  );
}
