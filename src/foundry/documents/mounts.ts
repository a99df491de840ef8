// A weapon's post opens and closes with its Item, however that is added or removed.
import { closePost, manPost } from "../../battle/crew/seating.ts";
import { isShip } from "../state/actors.ts";
import { editShip } from "../state/edit.ts";

/** Several weapons may come at once, and each takes its hands from what the last one left. */
let edits = Promise.resolve();

function onMountChange(
  item: Item.Implementation,
  userId: string,
  edit: Parameters<typeof editShip>[1],
): void {
  const { parent } = item;
  if (userId !== game.user.id || item.type !== "weapon" || !isShip(parent)) return;
  edits = edits.then(() => editShip(parent, edit)).catch(console.error);
}

export function watchMounts(): void {
  Hooks.on("createItem", (item, _options, userId) => {
    onMountChange(item, userId, (ship, ruleset) => manPost(ship, item.id, ruleset));
  });
  Hooks.on("deleteItem", (item, _options, userId) => {
    onMountChange(item, userId, (ship) => {
      closePost(ship, item.id);
      delete ship.loading[item.id];
      for (const [id, { subject }] of Object.entries(ship.conditions))
        if (subject === item.id) delete ship.conditions[id];
    });
  });
}
