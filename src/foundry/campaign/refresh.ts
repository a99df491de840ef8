// Gives a world's copy of a ship or a weapon the figures that its compendium has now.
import { refusal, type Refusal } from "../../engine/refusal.ts";
import { carriedOn, rebuilding, weaponChanges } from "../../import/refit.ts";
import { applyRefit } from "../../rulesets/3e/campaign/shipyard.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { previewed } from "../../rulesets/3e/views/campaign/form-parts.ts";
import { stockField } from "../../rulesets/3e/views/campaign/trade-forms.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { field, type Form } from "../../ui/forms/form.ts";
import { valuesOf } from "../data/documents.ts";
import { t, warn } from "../i18n.ts";
import { sendOrWarn } from "../referee/send.ts";
import { ask } from "../sheets/dialogs.ts";
import { isShip, weaponOf } from "../store/actors.ts";
import { editsSaved } from "../store/edit.ts";
import { likeliestSource, stockShips, stockWeapons } from "./stock.ts";
import { type ShipInWorld, withCopies } from "./subject.ts";

/** The compendium's design with the refits, the helm and the arcs that this ship has been given. */
function refitted(design: Ship, ship: Ship): Ship {
  const copy = structuredClone(design);
  for (const refit of ship.refits) applyRefit(copy, refit);
  if (!ship.creature) copy.helm = ship.helm;
  for (const { weapon, keptId = "" } of weaponChanges(ship, copy).mounted)
    weapon.arcs = ship.weapons[keptId]?.arcs ?? weapon.arcs;
  return copy;
}

export async function refreshShipForm({ actor, context, ship }: ShipInWorld): Promise<Form | Refusal> {
  const stock = (await stockShips()).filter(({ thing }) => thing.creature === ship.creature);
  if (stock.length === 0) return refusal("noStock");
  return previewed(context, ship, {
    title: t("Shipyard.refresh"),
    submit: t("Shipyard.refreshIt"),
    hint: t("Shipyard.refreshHint"),
    fields: [stockField(t, "source", stock, likeliestSource(actor, stock)), field(t, "rearm", "checkbox")],
    command: (answers) =>
      withCopies(
        actor,
        rebuilding(ship, refitted(stock[Number(answers.stock)]?.thing ?? ship, ship), {
          add: "rearm" in answers,
          remove: false,
        }),
      ),
  });
}

/** A weapon keeps its name, its picture, its arcs and any enchantment. One that is on no ship is edited directly. */
export async function refreshWeapon(item: Item.Implementation): Promise<void> {
  const stock = await stockWeapons();
  if (stock.length === 0) return warn(refusal("noStock"));
  const fields = [stockField(t, "source", stock, likeliestSource(item, stock))];
  const groups = [{ legend: item.name, hint: t("Shipyard.refreshWeaponHint"), fields }];
  const answers = await ask({ title: t("Shipyard.refresh"), submit: t("Shipyard.refreshIt"), groups });
  const source = answers && stock[Number(answers.stock)]?.thing;
  if (!source) return;
  await editsSaved();
  const own = weaponOf(item);
  const weapon = { ...carriedOn(own, source), name: own.name, arcs: own.arcs };
  if (isShip(item.parent) && !item.pack)
    return sendOrWarn({ type: "rebuild", ship: item.parent.uuid, update: { [item.id ?? ""]: weapon } });
  await item.update({ system: valuesOf(RULESETS.weaponFields, weapon) } as never);
}
