// How much of a board has been found, and hints at the rest.

import type { Word as Answer } from "boggle-engine";
import { counted, element } from "../dom";
import type { Cell } from "../engine/protocol";

const longest = 8;

/** What a player is measured against: the common words, if the list knows them. */
export function targetsOf(answers: readonly Answer[]): readonly Answer[] {
  const common = answers.filter((word) => word.common);
  return common.length > 0 ? common : answers;
}

/** A bar for each length. */
export function progressBars(
  targets: readonly Answer[],
  found: ReadonlySet<string>,
): HTMLElement[] {
  const byLength: Answer[][] = [];
  for (const word of targets) (byLength[Math.min(word.length, longest)] ??= []).push(word);
  return byLength.flatMap((words, length) => {
    const count = words.filter(({ word }) => found.has(word)).length;
    const bar = Object.assign(element("progress"), { max: words.length, value: count });
    const name = length === longest ? `${longest}+ letters` : counted(length, "letter");
    return element(
      "label",
      count === words.length ? "done" : "",
      element("span", "", name),
      bar,
      element("span", "", `${count} / ${words.length}`),
    );
  });
}

export class Hints {
  private current: { answer: Answer; letters: number } | undefined;

  /** Each call gives another letter of one word, until that is found. Null if none is left. */
  next(
    targets: readonly Answer[],
    found: ReadonlySet<string>,
  ): { text: string; start: Cell | null } | null {
    const old = this.current;
    if (old && !found.has(old.answer.word) && old.letters < old.answer.length) old.letters++;
    else {
      const open = targets.filter((answer) => !found.has(answer.word));
      const worthwhile = open.filter((answer) => answer.length > 4 && answer !== old?.answer);
      const pool = worthwhile.length > 0 ? worthwhile : open;
      const answer = pool[Math.floor(Math.random() * pool.length)];
      this.current = answer && { answer, letters: 1 };
    }
    if (!this.current) return null;
    const { answer, letters } = this.current;
    const shown = Array.from(answer.word.toUpperCase(), (letter, i) =>
      i < letters ? letter : "_",
    );
    return {
      text: `${shown.join(" ")} (${counted(shown.length, "letter")})`,
      start: answer.path[0] ?? null,
    };
  }

  isFor(word: string): boolean {
    return this.current?.answer.word === word;
  }
}
