// A list of words in groups. It is one stop for Tab, and the arrow keys move within it.

import { type Signal, useSignal } from "@preact/signals";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { remember } from "../storage/habits";
import { locale, t } from "../text/text";
import { spoken } from "../ui/work";
import { entriesOn, type Entry, isStruck, reasonFor, type WordGroup, wordsOnAPage } from "./groups";
import { useInTurns } from "./use-in-turns";

/** The word whose route the board shows: the one under the mouse, or else the chosen one. */
export interface Spotlight {
  chosen: Signal<Entry | null>;
  pointed: Signal<Entry | null>;
}

export const useSpotlight = (): Spotlight => ({
  chosen: useSignal<Entry | null>(null),
  pointed: useSignal<Entry | null>(null),
});

interface Props {
  id: string;
  label: string;
  groups: readonly WordGroup[];
  spotlight: Spotlight;
  minLength: number;
  /** What stands for a word that is not to be seen. */
  maskOf?: (word: Entry) => string | undefined;
  onChoose?: (word: Entry) => void;
  /** A click, Space or Enter on a masked word. */
  onPeek?: (word: Entry) => void;
}

/** An item's place is its group, its page and its index. That of "Show more" has no index. */
const placeOf = (item: Element) => (item.getAttribute("data-at") ?? "").split(".").map(Number);

function Page({
  list,
  at,
  page,
  showsPoints,
  current,
}: {
  list: Props;
  at: string;
  page: string;
  showsPoints: boolean;
  current?: string;
}) {
  const { id, maskOf, minLength } = list;
  const item = (word: Entry, index: number) => {
    const mask = maskOf?.(word);
    const text = mask ?? word.spellings?.join(" / ") ?? word.word;
    const kind = isStruck(word)
      ? " struck"
      : word.common
        ? " common"
        : word.common === false
          ? " rare"
          : "";
    const isCurrent = current === `${at}.${index}`;
    return (
      <span
        role="option"
        id={isCurrent ? `${id}-current` : undefined}
        aria-selected={isCurrent || undefined}
        class={`word${kind}`}
        data-at={`${at}.${index}`}
        data-grade={showsPoints ? undefined : word.grade}
      >
        {isStruck(word) ? <s>{text}</s> : text}
        {showsPoints && word.grade !== undefined && <sup data-grade={word.grade} />}
        {isStruck(word) ? (
          <small> {t(...reasonFor(word, minLength))}</small>
        ) : (
          showsPoints && <small> {word.points}</small>
        )}
      </span>
    );
  };
  return useMemo(
    () => <>{entriesOn(page).map(item)}</>,
    [page, at, current, maskOf, minLength, showsPoints, locale()],
  );
}

/** The item that is nearest to `from` on the next line down, or up. */
function onNextLine(from: HTMLElement, ahead: HTMLElement[]): HTMLElement | undefined {
  const topOf = (item: HTMLElement) => item.getBoundingClientRect().top;
  const first = ahead.find((item) => topOf(item) !== topOf(from));
  const line = first ? ahead.slice(0, 80).filter((item) => topOf(item) === topOf(first)) : [];
  const distance = (item: HTMLElement) => Math.abs(item.offsetLeft - from.offsetLeft);
  return line.sort((a, b) => distance(a) - distance(b))[0];
}

function movedBy(key: string, all: HTMLElement[], from: HTMLElement) {
  const index = all.indexOf(from);
  const targets: Record<string, () => HTMLElement | undefined> = {
    ArrowLeft: () => all[index - 1],
    ArrowRight: () => all[index + 1],
    ArrowUp: () => onNextLine(from, all.slice(0, index).reverse()),
    ArrowDown: () => onNextLine(from, all.slice(index + 1)),
    Home: () => all[0],
    End: () => all.at(-1),
  };
  return targets[key] && (targets[key]() ?? from);
}

export function WordList(props: Props) {
  const { id, label, groups, spotlight, maskOf } = props;
  const drawn = useInTurns(groups);
  const list = useRef<HTMLDivElement>(null);
  const [state, setState] = useState<{
    groups?: Props["groups"];
    at?: string;
    word?: Entry;
    pages: number[];
  }>({ pages: [] });
  const own = state.groups === groups ? state : { pages: [] };
  const current =
    own.word === undefined || own.word === spotlight.chosen.value ? own.at : undefined;
  useLayoutEffect(() => () => void (spotlight.pointed.value = null), [groups]);

  const entryAt = (item: Element | null) => {
    const [group = -1, page = 0, index = -1] = item ? placeOf(item) : [];
    return entriesOn(drawn[group]?.pages[page])[index];
  };
  const moveTo = (item: HTMLElement | null | undefined) => {
    if (!item) return;
    const word = entryAt(item);
    setState({ ...own, groups, at: item.dataset.at, word });
    item.scrollIntoView({ block: "nearest" });
    if (!word) return;
    spotlight.chosen.value = word;
    props.onChoose?.(word);
    const steps = maskOf?.(word)
      ? []
      : word.path.map(([row, column]) => t("rowAndColumn", row + 1, column + 1));
    spoken.value = steps.join("; ");
  };
  const press = (item: HTMLElement | null) => {
    if (!item) return;
    const [group = 0, page = 0] = placeOf(item);
    const word = entryAt(item);
    if (!word) {
      setState({
        groups,
        at: `${group}.${page}.0`,
        pages: Object.assign([...own.pages], { [group]: page + 1 }),
      });
      return;
    }
    if (maskOf?.(word) && item.dataset.at === current) props.onPeek?.(word);
    moveTo(item);
  };
  const items = () =>
    Array.from(list.current?.querySelectorAll<HTMLElement>("[role=option]") ?? []);
  const currentItem = () => document.getElementById(`${id}-current`) ?? items()[0];
  const onKeyDown = (event: KeyboardEvent) => {
    const from = currentItem();
    if (!from) return;
    const [target, word] = [movedBy(event.key, items(), from), entryAt(from)];
    if (target) moveTo(target);
    else if (event.key !== "Enter" && event.key !== " ") return;
    else if (word && !maskOf?.(word) && current && event.key === "Enter")
      remember({ showsDefinitions: true });
    else press(from);
    event.preventDefault();
  };
  const itemAt = ({ target }: Event) => (target as Element).closest<HTMLElement>("[role=option]");
  const point = (event: PointerEvent, item: Element | null) => {
    const word = entryAt(item);
    if (event.pointerType === "mouse")
      spotlight.pointed.value = word && !maskOf?.(word) ? word : null;
  };

  const section = ({ title, notes, count, showsPoints, pages }: WordGroup, group: number) => {
    const note = notes.map((phrase) => t(...phrase)).join(" · ");
    const shown = pages.slice(0, own.pages[group] ?? 1);
    const more = `${group}.${shown.length}`;
    return (
      <div class="group" role="group" aria-label={`${t(...title)}, ${note}`}>
        <div class="heading" aria-hidden="true">
          <b>{t(...title)}</b> <span>{note}</span>
        </div>
        {shown.map((page, index) => {
          const at = `${group}.${index}`;
          return (
            <Page
              {...{ list: props, at, page, showsPoints }}
              current={current?.startsWith(`${at}.`) ? current : undefined}
            />
          );
        })}
        {shown.length < pages.length && (
          <span
            class="more"
            role="option"
            data-at={more}
            id={current === more ? `${id}-current` : undefined}
            aria-selected={current === more || undefined}
          >
            {t("showMore", count - shown.length * wordsOnAPage)}
          </span>
        )}
      </div>
    );
  };
  return (
    <div
      {...{ id, ref: list, onKeyDown }}
      role="listbox"
      tabIndex={0}
      hidden={groups.length === 0}
      aria-label={label}
      aria-description={t("listKeys")}
      aria-activedescendant={current && `${id}-current`}
      onClick={(event) => press(itemAt(event))}
      onPointerOver={(event) => point(event, itemAt(event))}
      onPointerLeave={(event) => point(event, null)}
      onFocus={({ currentTarget }) =>
        currentTarget.matches(":focus-visible") && moveTo(currentItem())
      }
    >
      {drawn.map(section)}
    </div>
  );
}
