// The engine's answer to whatever a view is asking now.

import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Settings, termsOf } from "../settings/settings";
import { lists } from "../storage/lists";
import { type Note, Refusal } from "../text/refusal";
import { engine } from "./client";
import type { Calls } from "./protocol";

export interface Answer<Value> {
  /** While a new one is awaited, it is still the one before. */
  value?: Value;
  fault?: Note;
  isFresh: boolean;
}

const areAlike = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

/** The same object for as long as its parts are alike. */
function useSteady<Parts extends object>(parts: Parts): Parts {
  const kept = useRef(parts);
  const old: unknown[] = Object.values(kept.current);
  const now: unknown[] = Object.values(parts);
  if (now.length !== old.length || now.some((part, i) => !areAlike(part, old[i])))
    kept.current = parts;
  return kept.current;
}

/** Null asks nothing. A new question stops the one before. */
export function useAnswer<Kind extends keyof Calls>(
  kind: Kind,
  details: Calls[Kind][0] | null,
  settings: Settings,
): Answer<Calls[Kind][1]> {
  const question = useSteady({
    ...details,
    isAsked: details !== null,
    terms: termsOf(settings),
    lists: lists.value.map(({ id }) => id),
    attempts: engine.attempts.value,
  });
  const [last, setLast] = useState<{ question?: object; value?: Calls[Kind][1]; fault?: Note }>({});
  useLayoutEffect(() => {
    if (!details) return setLast({});
    const stop = new AbortController();
    engine.ask(kind, details, settings, stop.signal, true).then(
      (value) => setLast({ question, value }),
      (error: unknown) => {
        if (error instanceof Refusal) setLast({ question, fault: error.note });
        else if (!stop.signal.aborted) reportError(error);
      },
    );
    return () => stop.abort();
  }, [question]);
  const isFresh = last.question === question;
  return details
    ? { value: last.value, fault: isFresh ? last.fault : undefined, isFresh }
    : { isFresh };
}
