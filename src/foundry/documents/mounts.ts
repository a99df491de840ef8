// A weapon's post opens and closes with its Item, however that is added or removed.
import { closePost } from "../../battle/crew/posts.ts";
import { manPost } from "../../battle/crew/seating.ts";
import type { RulesetId } from "../../battle/state/kinds.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { isShip } from "../state/actors.ts";
import { editShip } from "../state/edit.ts";

function onMountChange(
  item: Item.Implementation,
  userId: string,
  edit: (ship: Ship, postId: string, ruleset: RulesetId) => void,
): void {
  const { parent, id } = item;
  if (userId !== game.user.id || item.type !== "weapon" || !id || !isShip(parent)) return;
  editShip(parent, (ship, ruleset) => edit(ship, id, ruleset)).catch(console.error);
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
