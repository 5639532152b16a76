import { useSignal } from "@preact/signals";
import { readLink } from "../address/link";
import { t } from "../text/text";
import { SavedRemover } from "../ui/notes";
import { boardRecords, puzzle } from "./state";

const boardsOnAPage = 8;

export function RecentBoards() {
  const shown = useSignal(boardsOnAPage);
  const others = boardRecords.all.value.filter(({ id }) => id !== puzzle.value.id);
  if (others.length === 0) return null;
  return (
    <div id="recent" class="wide">
      <h2>{t("recentBoards")}</h2>
      {others.slice(0, shown.value).map(({ id, link }) => {
        const name = readLink({ hash: link, search: "" }).board?.slice(0, 60).toUpperCase() ?? "";
        return (
          <div key={id} class="saved">
            <a href={`#${link.slice(1)}`}>{name}</a>
            <SavedRemover name={name} onClick={() => boardRecords.remove(id)} />
          </div>
        );
      })}
      {others.length > shown.value && (
        <button class="quiet" onClick={() => (shown.value += 5 * boardsOnAPage)}>
          {t("showMore", others.length - shown.value)}
        </button>
      )}
    </div>
  );
}
