// Words in the groups and pages that a list shows.

import type { Ruling, Word } from "boggle-engine";
import type { Phrase } from "../text/format";

export const wordsOnAPage = 150;

/** A word that does not score has a verdict other than "ok". */
export interface Entry
  extends
    Pick<Word, "word" | "points" | "path" | "common" | "grade" | "spellings">,
    Partial<Pick<Ruling, "verdict" | "left_out_by">> {
  /** As the tiles spell it, if that differs and some tile is a wildcard or an either-or. */
  folded?: string;
  /** The one of its spellings that is meant. */
  spelling?: string;
  /** The player has found it in a game elsewhere. */
  isHad?: boolean;
  /** The index of its board, in a set of sheets. */
  sheet?: number;
}

export interface WordGroup {
  title: Phrase;
  notes: Phrase[];
  count: number;
  showsPoints: boolean;
  /** Each is an Entry[] as JSON. Text crosses from the worker quickly, however much there is. */
  pages: string[];
}

export const noGroups: readonly WordGroup[] = [];

/** None, if there are no words. */
export function groupOf(
  title: Phrase,
  words: readonly Entry[],
  showsPoints: boolean,
  ...notes: Phrase[]
): WordGroup[] {
  const pages = Array.from({ length: Math.ceil(words.length / wordsOnAPage) }, (_, page) =>
    JSON.stringify(words.slice(page * wordsOnAPage, (page + 1) * wordsOnAPage)),
  );
  const count = words.length;
  return count > 0
    ? [{ title, notes: [["wordCount", count], ...notes], count, showsPoints, pages }]
    : [];
}

export const entriesOn = (page = "[]") => JSON.parse(page) as Entry[];

const bestFirst = (words: readonly Word[]) =>
  [...words].sort((a, b) => b.points - a.points || b.length - a.length);

/** With a gap for each number that no word has. */
function byNumber(words: readonly Word[], numberOf: (word: Word) => number): Word[][] {
  const groups: Word[][] = [];
  for (const word of words) (groups[numberOf(word)] ??= []).push(word);
  return groups;
}

/** The words come in alphabetical order. With `hasValues`, those of one length differ in points. */
export function sortedGroups(
  words: readonly Word[],
  sort: string,
  hasValues: boolean,
): WordGroup[] {
  if (sort === "points") return groupOf(["bestFirst"], bestFirst(words), true);
  if (sort === "alpha") return groupOf(["sort:alpha"], words, true);
  if (sort === "grade" && words[0]?.grade !== undefined) {
    return byNumber(words, ({ grade = 9 }) => grade).flatMap((group, grade) =>
      groupOf(["gradeNumber", grade], bestFirst(group), hasValues),
    );
  }
  return byNumber(words, ({ length }) => length)
    .flatMap((group, length) => {
      const worth: Phrase = [group.length > 1 ? "pointsEach" : "pointCount", group[0]?.points ?? 0];
      return groupOf(["letterCount", length], group, hasValues, ...(hasValues ? [] : [worth]));
    })
    .reverse();
}

/** The common ones come first. */
export function missedGroups(missed: readonly Word[]): WordGroup[] {
  const words = bestFirst(missed);
  const rarer = words.filter((word) => word.common === false);
  const others = words.filter((word) => word.common !== false);
  return [
    ...groupOf([others[0]?.common ? "missedCommon" : "missed"], others, true),
    ...groupOf(["missedRarer"], rarer, true),
  ];
}

export const isStruck = ({ verdict }: Entry) => verdict !== undefined && verdict !== "ok";

export function reasonFor({ verdict, left_out_by, points }: Entry, minLength: number): Phrase {
  if (verdict === undefined || verdict === "ok") return ["pointCount", points];
  return verdict === "too-short"
    ? ["verdict:too-short", minLength]
    : [`verdict:${left_out_by ?? verdict}`];
}
