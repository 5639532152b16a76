import { t } from "../text/text";
import { type Entry, reasonFor } from "../words/groups";

/** The line below the board: the chosen word, or else what a tap will do. */
export function Caption({
  word,
  minLength,
  hint,
}: {
  word?: Entry | null;
  minLength: number;
  hint?: string;
}) {
  if (!word) return <p id="caption">{hint && <small>{hint}</small>}</p>;
  return (
    <p id="caption">
      <b>{word.spelling ?? word.word}</b>
      {(word.points > 0 || word.verdict) && <span>{t(...reasonFor(word, minLength))}</span>}
    </p>
  );
}
