// A weapon's post opens and closes with its Item, however that is added or removed. A command sees to its own.
import { dismount } from "../../rulesets/3e/campaign/goods.ts";
import { manPost } from "../../rulesets/3e/crew/seating.ts";
import type { ShipRules } from "../../rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { hasType } from "../host.ts";
import { isShip } from "../store/actors.ts";
import { editShip } from "../store/edit.ts";
import { isRuled } from "../store/ruled.ts";

function onMountChange(
  item: Item.Implementation,
  options: object,
  userId: string,
  edit: (ship: Ship, postId: string, rules: ShipRules) => void,
): void {
  const { parent, id } = item;
  if (isRuled(options) || userId !== game.user.id || !hasType(item, "weapon") || !id || !isShip(parent))
    return;
  editShip(parent, (ship, rules) => edit(ship, id, rules)).catch(console.error);
}

export function watchMounts(): void {
  Hooks.on("createItem", (item, options, userId) => onMountChange(item, options, userId, manPost));
  Hooks.on("deleteItem", (item, options, userId) => onMountChange(item, options, userId, dismount));
}
