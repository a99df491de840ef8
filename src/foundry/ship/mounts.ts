// A weapon's post opens and closes with its Item, however that is added or removed.
import { closePost } from "../../rulesets/3e/crew/posts.ts";
import { manPost } from "../../rulesets/3e/crew/seating.ts";
import type { ShipRules } from "../../rulesets/3e/ship-rules.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { hasType } from "../host.ts";
import { isShip } from "../store/actors.ts";
import { editShip } from "../store/edit.ts";

function onMountChange(
  item: Item.Implementation,
  userId: string,
  edit: (ship: Ship, postId: string, rules: ShipRules) => void,
): void {
  const { parent, id } = item;
  if (userId !== game.user.id || !hasType(item, "weapon") || !id || !isShip(parent)) return;
  editShip(parent, (ship, rules) => edit(ship, id, rules)).catch(console.error);
}

function dismount(ship: Ship, postId: string): void {
  closePost(ship, postId);
  delete ship.loading[postId];
  for (const [id, { subject }] of Object.entries(ship.conditions))
    if (subject === postId) delete ship.conditions[id];
}

export function watchMounts(): void {
  Hooks.on("createItem", (item, _options, userId) => onMountChange(item, userId, manPost));
  Hooks.on("deleteItem", (item, _options, userId) => onMountChange(item, userId, dismount));
}
