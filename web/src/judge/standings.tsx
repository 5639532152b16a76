// The evening so far: each round's points, the totals, and the way to other rounds and evenings.

import { dateOf, listed, t } from "../text/text";
import { NumberField, Panel } from "../ui/fields";
import { SavedRemover } from "../ui/notes";
import { type Evening, leadersOf, playersOf, roundsOf, totalsOf } from "./evening";
import { eveningRecords } from "./records";
import { change, evening, goTo, nextEvening, place } from "./state";

export const namesOf = (own: Evening) =>
  playersOf(own).map((id, index) => own.players.get(id)?.trim() || t("playerNumber", index + 1));

function OtherEvenings() {
  return eveningRecords.all.value
    .filter(({ id }) => id !== place.value.id)
    .map((own) => {
      const name = `${dateOf(own.changedAt)} · ${namesOf(own).join(", ")} · ${t("roundCount", roundsOf(own).length)}`;
      return (
        <div key={own.id} class="saved wide">
          <button class="quiet" onClick={() => goTo(own.id)}>
            {name}
          </button>
          <SavedRemover name={name} onClick={() => eveningRecords.remove(own.id)} />
        </div>
      );
    });
}

/** `points` are by round, and then by player. */
export function Standings({
  names,
  ids,
  points,
}: {
  names: string[];
  ids: string[];
  points: (number[] | undefined)[];
}) {
  const { target } = evening.value;
  const totals = totalsOf(names.length, points);
  const [best, leaders] = [
    Math.max(...totals),
    leadersOf(totals).map((player) => names[player] ?? ""),
  ];
  return (
    <>
      {target !== undefined && (
        <p id="target-message" role="status" data-tone={best >= target ? "good" : "plain"}>
          {best < target
            ? t("pointsToGo", target, target - best)
            : t(leaders.length > 1 ? "tieAtTarget" : "winsTheEvening", listed(leaders), best)}
        </p>
      )}
      {ids.length > 1 && (
        <div class="scroller">
          <table id="standings">
            <thead>
              <tr>
                <td />
                {names.map((name) => (
                  <th scope="col">{name}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {ids.map((round, index) => (
                <tr key={round}>
                  <th scope="row">
                    <button
                      class="quiet"
                      aria-current={round === place.value.round}
                      onClick={() => goTo(place.value.id, round)}
                    >
                      {t("roundNumber", index + 1)}
                    </button>
                  </th>
                  {names.map((_, player) => (
                    <td>{points[index]?.[player] ?? "–"}</td>
                  ))}
                </tr>
              ))}
            </tbody>
            <tfoot>
              <tr>
                <th scope="row">{t("total")}</th>
                {totals.map((total) => (
                  <td>{total}</td>
                ))}
              </tr>
            </tfoot>
          </table>
        </div>
      )}
      <Panel id="evening-options" title={t("eveningOptions")}>
        <NumberField
          id="target"
          label={t("targetScore")}
          min={1}
          max={1e9}
          value={String(target ?? "")}
          onChange={(value) => change({ target: value ? Number(value) : null })}
        />
        <div class="buttons">
          <button id="new-evening" onClick={nextEvening}>
            {t("newEvening")}
          </button>
        </div>
        <OtherEvenings />
      </Panel>
    </>
  );
}
