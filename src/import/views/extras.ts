import type { Translate } from "../../ui/i18n.ts";
import type { ImportedShip } from "../import.ts";

/** A ship's cost, cargo and air in words, leaving out any that it lacks. */
export function extrasOf(t: Translate, { price, cargo, airCapacity }: ImportedShip["design"]): string[] {
  return Object.entries({ cost: price, cargo, air: airCapacity }).flatMap(([figure, value]) =>
    value === null ? [] : t(`Import.Extra.${figure}`, { value }),
  );
}
