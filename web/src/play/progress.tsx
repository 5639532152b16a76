// How much of a board has been found.

import type { Word } from "boggle-engine";
import { useMemo } from "preact/hooks";
import { t } from "../text/text";
import { groupOf, missedGroups } from "../words/groups";
import { type Spotlight, WordList } from "../words/list";
import { type Game, targetsOf } from "./game";

const longest = 8;

/** A bar for each length. */
function Bars({ targets, game }: { targets: readonly Word[]; game: Game }) {
  const byLength: Word[][] = [];
  for (const word of targets) (byLength[Math.min(word.length, longest)] ??= []).push(word);
  const bars = byLength.flatMap((words, length) => {
    const count = words.filter(({ word }) => game.words.has(word)).length;
    return (
      <label class={count === words.length ? "done" : undefined}>
        <span>{t(length === longest ? "lettersPlus" : "letterCount", length)}</span>
        <progress max={words.length} value={count} />
        <span>
          {count} / {words.length}
        </span>
      </label>
    );
  });
  return <div id="bars">{bars}</div>;
}

export function Progress({
  game,
  answers,
  isOver,
  spotlight,
}: {
  game: Game;
  answers: readonly Word[];
  isOver: boolean;
  spotlight: Spotlight;
}) {
  const targets = useMemo(() => targetsOf(answers), [answers]);
  const got = targets.filter(({ word }) => game.words.has(word)).length;
  const groups = useMemo(() => {
    const found = Array.from(game.words, ([word, find]) => ({ word, ...find })).reverse();
    const missed = isOver ? missedGroups(answers.filter(({ word }) => !game.words.has(word))) : [];
    return [...groupOf(["found"], found, true), ...missed];
  }, [game.words.size, answers, isOver]);
  return (
    <>
      <h2 id="found-count">
        <strong>
          {t(targets[0]?.common ? "someOfCommonWords" : "someOfWords", got, targets.length)}
        </strong>
        {game.words.size > got && t("andRarer", game.words.size - got)}
      </h2>
      <Bars {...{ targets, game }} />
      <WordList
        id="play-words"
        label={t("wordsFoundAndMissed")}
        minLength={0}
        {...{ groups, spotlight }}
      />
    </>
  );
}
