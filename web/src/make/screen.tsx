// Making: boards to order, with hidden words, and their sheets.

import { OrderForm } from "./order";
import { Puzzles } from "./puzzles";
import { kindOf } from "./set";
import { Sheets } from "./sheets";
import { place, set, showsSheets } from "./state";

export function MakeScreen() {
  if (!showsSheets.value) return <OrderForm />;
  const kind = kindOf(set.value);
  return kind ? <Puzzles key={place.value.id} kind={kind} /> : <Sheets key={place.value.id} />;
}
