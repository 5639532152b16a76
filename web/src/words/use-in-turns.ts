import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type WordGroup, wordsOnAPage } from "./groups";

const leastWordsInATurn = 80;

/** How many lists are not yet all drawn. */
export const unfinishedLists = signal(0);

/** The groups to draw now. A long list comes in turns, over the one before, so that no task is long. */
export function useInTurns(groups: readonly WordGroup[]): readonly WordGroup[] {
  const drawn = useRef({ groups, count: 0, shown: [] as readonly WordGroup[] });
  const [turn, setTurn] = useState(0);
  const lastTurn = useRef(-1);
  if (drawn.current.groups !== groups || lastTurn.current !== turn) {
    let count = drawn.current.groups === groups ? drawn.current.count : 0;
    for (let words = 0; count < groups.length && words < leastWordsInATurn; count++)
      words += Math.min(groups[count]?.count ?? 0, wordsOnAPage);
    const shown =
      count === groups.length
        ? groups
        : [...groups.slice(0, count), ...drawn.current.shown.slice(count, groups.length)];
    [drawn.current, lastTurn.current] = [{ groups, count, shown }, turn];
  }
  const { shown } = drawn.current;
  useLayoutEffect(() => {
    if (shown === groups) return;
    const timer = setTimeout(() => setTurn(turn + 1));
    unfinishedLists.value++;
    return () => {
      clearTimeout(timer);
      unfinishedLists.value--;
    };
  }, [shown]);
  return shown;
}
