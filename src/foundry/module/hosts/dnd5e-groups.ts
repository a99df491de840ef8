// Keeps our Actors out of dnd5e's Groups. A Group's sheet, awards and rests all throw on a member that is not the host's.
import { valueAt } from "../../../engine/plain-data.ts";
import { refusal } from "../../../engine/refusal.ts";
import { t, warn } from "../../i18n.ts";
import { queued } from "../../store/edit.ts";
import { isOurs } from "./classes.ts";

function isGroup(actor: Actor.Implementation): boolean {
  return (actor.type as string) === "group";
}

/** The members that a Group's source lists, or an update to it. */
function membersIn(data: object): unknown[] {
  const members = valueAt(data, ["system", "members"]);
  return Array.isArray(members) ? members : [];
}

/** Our Actors among some members. */
function oursAmong(members: unknown[]): Actor.Implementation[] {
  return members
    .flatMap((member) => game.actors.get(String(valueAt(member, ["actor"]))) ?? [])
    .filter(isOurs);
}

function mayUpdate(group: Actor.Implementation, changes: object): boolean {
  if (!isGroup(group)) return true;
  const present = oursAmong(membersIn(group._source));
  const newcomer = oursAmong(membersIn(changes)).find((one) => !present.includes(one));
  if (newcomer) warn(refusal("Drop.inGroup", { name: newcomer.name, group: group.name }));
  return !newcomer;
}

async function removeOurs(group: Actor.Implementation): Promise<void> {
  const listed = membersIn(group.toObject());
  const names = oursAmong(listed).map(({ name }) => name);
  if (names.length === 0) return;
  const members = listed.filter((member) => oursAmong([member]).length === 0);
  if (!(await group.update({ system: { members } } as never))) return;
  const text = t("Guest.leftGroup", { names: names.join(", "), group: group.name });
  ui.notifications?.warn(foundry.utils.escapeHTML(text), { permanent: true });
}

/** A Group may have gained a ship in an earlier version, or by an import, which no hook can refuse. */
function mendGroups(): void {
  if (game.user.isActiveGM)
    for (const group of game.actors.filter(isGroup)) void queued(() => removeOurs(group));
}

export function keepOutOfGroups(): void {
  Hooks.on("preUpdateActor", mayUpdate);
  Hooks.once("ready", mendGroups);
  Hooks.on("createActor", (actor) => void ((isGroup(actor) || isOurs(actor)) && mendGroups()));
  Hooks.on("updateActor", (actor) => void (isGroup(actor) && mendGroups()));
}
