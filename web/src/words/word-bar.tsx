// Below a list: what can be done with the chosen word, and what it means.

import type { ComponentChildren } from "preact";
import { useAnswer } from "../engine/use-answer";
import { type Settings, wordsOf } from "../settings/settings";
import { habits, remember } from "../storage/habits";
import { t } from "../text/text";
import { Messages, Remover } from "../ui/notes";
import type { Entry } from "./groups";

function Definition({ word }: { word: string }) {
  const { value, fault, isFresh } = useAnswer("define", { word }, {});
  if (fault) return <Messages faults={[fault]} />;
  if (!isFresh || !value) return <p class="message">{t("loading")}</p>;
  if (value.definitions.length === 0) return <p class="message">{t("noDefinition")}</p>;
  return (
    <ul lang="en">
      {value.definitions.map((sense, index) => (
        <li>
          {index === 0 && value.base !== word.toLowerCase() && <b>{value.base}: </b>}
          {sense}
        </li>
      ))}
    </ul>
  );
}

export function WordBar(props: {
  word: Entry | null;
  settings: Settings;
  /** What stands for it, if it is not to be seen. */
  mask?: string;
  onClose: () => void;
  children?: ComponentChildren;
}) {
  const { word, settings, mask } = props;
  if (!word) return null;
  const language = wordsOf(settings) === "none" ? "en" : wordsOf(settings);
  // A player's capitals mean nothing, but those of the list's own spelling may.
  const text =
    word.spelling ?? (word.verdict && language !== "de" ? word.word.toLowerCase() : word.word);
  const { showsDefinitions = false } = habits.value;
  const canDefine = !mask && language === "en";
  return (
    <div id="word-bar" role="group" aria-label={t("chosenWord")}>
      <div class="actions">
        <b>{mask ?? text}</b>
        {word.grade !== undefined && <span>{t("gradeNumber", word.grade)}</span>}
        {props.children}
        {canDefine && (
          <button
            id="define"
            class="quiet"
            aria-expanded={showsDefinitions}
            onClick={() => remember({ showsDefinitions: !showsDefinitions })}
          >
            {t("definition")}
          </button>
        )}
        {!mask && (!canDefine || showsDefinitions) && (
          <a
            id="wiktionary"
            href={`https://${language}.wiktionary.org/wiki/${encodeURIComponent(text)}`}
            target="_blank"
            rel="noreferrer"
          >
            Wiktionary
          </a>
        )}
        <Remover label={t("dismiss")} onClick={props.onClose} />
      </div>
      <div id="definition" aria-live="polite">
        {canDefine && showsDefinitions && <Definition word={text} />}
      </div>
    </div>
  );
}
