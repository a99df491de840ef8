// Lets a row of the hold be dropped on a character's sheet, and keeps the host's figures up to date afterwards.
import { debounce } from "es-toolkit";
import { valueAt } from "../../engine/plain-data.ts";
import { HOLD_DRAG, openCampaignForm } from "../campaign/open.ts";
import { hasType, host, ownType } from "../host.ts";
import { warn } from "../i18n.ts";
import { dropRefusal } from "../sheets/actor-sheet.ts";
import { documentAt, isShip } from "../store/actors.ts";
import { isRuled } from "../store/ruled.ts";

/** Gives false for a drop that is ours, so that the sheet does not make a copy of the row. */
function dropOnSheet(actor: Actor.Implementation, _sheet: unknown, data: object): false | undefined {
  const lot = documentAt(String(valueAt(data, ["uuid"])));
  const isOurs = valueAt(data, ["type"]) === HOLD_DRAG;
  if (!(lot instanceof Item) || !hasType(lot, "cargo") || !isShip(lot.parent))
    return isOurs ? false : undefined;
  const item = lot.id ?? "";
  if (!ownType(actor)) void openCampaignForm("takeItem", lot.parent, { item, person: actor.uuid });
  else if (!isOurs) return undefined;
  else if (!isShip(actor)) warn(dropRefusal(lot));
  else if (actor !== lot.parent) void openCampaignForm("transfer", lot.parent, { item, other: actor.uuid });
  return false;
}

const stale = new Set<Actor.Implementation>();

/** One refresh follows all the writes of a command. */
const refreshStale = debounce(() => {
  for (const actor of stale) void host.goods?.refresh?.(actor);
  stale.clear();
}, 100);

function noteChange(actor: Actor.Implementation | null, options: object, userId: string): void {
  if (!actor || ownType(actor) || !isRuled(options) || userId !== game.user.id) return;
  stale.add(actor);
  refreshStale();
}

export function watchHolds(): void {
  Hooks.on("dropActorSheetData", dropOnSheet);
  if (!host.goods?.refresh) return;
  Hooks.on("createItem", ({ parent }, options, userId) => noteChange(parent, options, userId));
  Hooks.on("deleteItem", ({ parent }, options, userId) => noteChange(parent, options, userId));
  Hooks.on("updateItem", ({ parent }, changes, options, userId) => {
    if (valueAt(changes, ["system", "quantity"]) !== undefined) noteChange(parent, options, userId);
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (valueAt(changes, ["system", "currency"])) noteChange(actor, options, userId);
  });
}
