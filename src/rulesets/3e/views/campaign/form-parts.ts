// What the forms of the hold, the port and the shipyard share.
import { field, type Field, type Form } from "../../../../ui/forms/form.ts";
import { businessRefusal } from "../../campaign/access.ts";
import type { Ship } from "../../state/ship.ts";
import type { ShipViewContext } from "../common/context.ts";

/** A form whose card is shown as it is filled in. */
export function previewed(
  context: ShipViewContext,
  ship: Ship,
  form: Pick<Form, "title" | "submit" | "command"> & { hint: string; fields: Field[] },
): Form {
  const { hint, fields, ...rest } = form;
  return { ...rest, groups: [{ legend: ship.name, hint, fields }], previewIn: context };
}

/** Only the GM may name another price. */
export function priceField({ t, viewer }: ShipViewContext): Field[] {
  return viewer.gm ? [field(t, "gold", "number", { placeholder: t("Form.listedPrice") })] : [];
}

/** The other ships that the viewer could do business with, the players' first. */
export function partners(context: ShipViewContext, ship: Ship): Ship[] {
  return Object.values(context.battle.ships)
    .filter((other) => other.id !== ship.id && !businessRefusal(context, other))
    .sort((a, b) => Number(b.played) - Number(a.played));
}
