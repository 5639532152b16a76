// Making: boards to order, with hidden words, and their sheets.

import { OrderForm } from "./order";
import { Sheets } from "./sheets";
import { place, showsSheets } from "./state";

export const MakeScreen = () =>
  showsSheets.value ? <Sheets key={place.value.id} /> : <OrderForm />;
