// Words in the groups and pages that a list shows.

import { counted } from "../dom";
import type { Word, WordGroup } from "./protocol";

const wordsOnAPage = 150;

type Measured = Word & { length: number };

export function groupOf(
  title: string,
  words: readonly Word[],
  showsPoints: boolean,
  note = "",
): WordGroup[] {
  const pages = Array.from({ length: Math.ceil(words.length / wordsOnAPage) }, (_, page) =>
    JSON.stringify(words.slice(page * wordsOnAPage, (page + 1) * wordsOnAPage)),
  );
  const count = words.length;
  return count > 0
    ? [{ title, note: counted(count, "word") + note, count, showsPoints, pages }]
    : [];
}

export const bestFirst = (words: readonly Measured[]) =>
  [...words].sort((a, b) => b.points - a.points || b.length - a.length);

export function byLength(words: readonly Measured[]): WordGroup[] {
  const groups: Measured[][] = [];
  for (const word of words) (groups[word.length] ??= []).push(word);
  return groups
    .flatMap((group, length) => {
      const worth = ` · ${counted(group[0]?.points ?? 0, "point")}${group.length > 1 ? " each" : ""}`;
      return groupOf(counted(length, "letter"), group, false, worth);
    })
    .reverse();
}

/** The common ones come first. */
export function missedGroups(missed: readonly Measured[]): WordGroup[] {
  const words = bestFirst(missed);
  const rarer = words.filter((word) => word.common === false);
  const others = words.filter((word) => word.common !== false);
  return [
    ...groupOf(others[0]?.common ? "Missed: common words" : "Missed", others, true),
    ...groupOf("Missed: rarer words", rarer, true),
  ];
}
