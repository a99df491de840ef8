// A weapon's post opens and closes with its Item, however that is added or removed.
import { closePost } from "../../rulesets/3e/crew/posts.ts";
import { manPost } from "../../rulesets/3e/crew/seating.ts";
import type { RulesetId } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { isShip } from "../store/actors.ts";
import { editShip } from "../store/edit.ts";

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
