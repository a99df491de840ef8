// The forms that move a game system's Items and coin between a ship and a character.
import { partition, uniq } from "es-toolkit";
import { isRefusal, refusal, type Refusal } from "../../engine/refusal.ts";
import { namedCrewOf } from "../../engine/state/vessel.ts";
import { businessRefusal } from "../../rulesets/3e/campaign/access.ts";
import type { Belongings } from "../../rulesets/3e/campaign/belongings.ts";
import { gp } from "../../rulesets/3e/views/campaign/amounts.ts";
import { previewed } from "../../rulesets/3e/views/campaign/form-parts.ts";
import type { ClickResult } from "../../ui/clicks.ts";
import { field, type Form, listBox, namedChoices, number, ticked } from "../../ui/forms/form.ts";
import { joined } from "../../ui/i18n.ts";
import { host } from "../host.ts";
import { t } from "../i18n.ts";
import { actorAt, isCrew } from "../store/actors.ts";
import { readBelongings } from "./holders.ts";
import type { ShipInWorld } from "./subject.ts";

/** The crew, and then any others of the players' characters that this user owns. Their own character is first. */
function candidatesOf({ ship }: ShipInWorld): string[] {
  const own = game.actors.filter((one) => isCrew(one) && one.hasPlayerOwner && one.isOwner);
  const all = uniq([game.user.character?.uuid ?? [], namedCrewOf(ship), own.map(({ uuid }) => uuid)].flat());
  return all.filter((id) => {
    const actor = actorAt(id);
    return !!actor && !host.goods?.isTransformed?.(actor);
  });
}

function ownFirst(shown: ShipInWorld): string[] {
  return partition(candidatesOf(shown), (id) => shown.context.viewer.owns(id)).flat();
}

type Named = { id: string; name: string; gold: number | null };

/** The characters that a form offers. `form` makes a form that previews the ship's card as it is filled in. */
interface FormParts extends Belongings {
  people: Named[];
  form(parts: Parameters<typeof previewed>[2]): Form;
}

async function readFormParts(
  shown: ShipInWorld,
  ids: string[],
  itemUuid?: string,
): Promise<FormParts | Refusal> {
  const { context, ship } = shown;
  const belongings = await readBelongings(ship.id, ids, itemUuid);
  const { world } = context.battle;
  if (!belongings || !world) return refusal("Loot.noGameSystem");
  // The GM is offered an override in the form.
  const refused = !context.viewer.gm && businessRefusal(context, ship);
  if (refused) return refused;
  const battle = { ...context.battle, world: { ...world, belongings } };
  return {
    ...belongings,
    people: Object.entries(belongings.holders).map(([id, holder]) => ({ id, ...holder })),
    form: (parts) => previewed({ ...context, battle }, ship, parts),
  };
}

/** A single piece from a character needs no form. The GM says how many to add of any other Item. */
export async function loadForm(shown: ShipInWorld): Promise<ClickResult> {
  const { context, ship, item = "" } = shown;
  const read = await readFormParts(shown, [], item);
  if (isRefusal(read)) return read;
  const command = { type: "loadItem", ship: ship.id, item } as const;
  const { holder = null, lot } = read.offered ?? {};
  const isAllowed = holder === null ? context.viewer.gm : context.viewer.owns(holder);
  // If it cannot be loaded, the command is sent as it is, and the referee gives the reason.
  if (!lot || isRefusal(lot) || !isAllowed || (holder && lot.quantity <= 1)) return command;
  return read.form({
    title: t("Loot.load"),
    submit: t("Loot.load"),
    hint: "",
    fields: [field(t, "quantity", "number", { value: Math.max(1, lot.quantity) })],
    command: ({ quantity }) => ({ ...command, quantity: number(quantity) }),
  });
}

/** With no character given, it asks for one. A single piece for a known character needs no form. */
export async function takeForm(shown: ShipInWorld): Promise<ClickResult> {
  const { ship, item = "", person } = shown;
  const read = await readFormParts(shown, person ? [person] : ownFirst(shown));
  if (isRefusal(read)) return read;
  const command = { type: "takeItem", ship: ship.id, item } as const;
  const held = ship.cargo[item]?.item ? ship.cargo[item].quantity : 1;
  if (person && held <= 1) return { ...command, person };
  if (read.people.length === 0) return refusal("Loot.noCharacter");
  const choices = namedChoices(read.people);
  return read.form({
    title: t("Loot.take"),
    submit: t("Loot.take"),
    hint: "",
    fields: [
      ...(held > 1 ? [field(t, "quantity", "number", { value: held })] : []),
      field(t, "toCharacter", "select", { name: "person", choices }),
    ],
    // A single piece has no field, and the lot may grow while the form is open.
    command: (answers) => ({ ...command, person: answers.person, quantity: number(answers.quantity ?? "1") }),
  });
}

export async function payInForm(shown: ShipInWorld): Promise<ClickResult> {
  const read = await readFormParts(shown, candidatesOf(shown).filter(shown.context.viewer.owns));
  if (isRefusal(read)) return read;
  const payers = read.people.flatMap(({ id, name, gold }) =>
    gold === null ? [] : { id, gold, name: joined([name, gp(t, gold)]) },
  );
  if (payers.length === 0) return refusal("Loot.noCharacter");
  return read.form({
    title: t("Loot.payIn"),
    submit: t("Loot.payIn"),
    hint: t("Loot.payInHint"),
    fields: [
      field(t, "sum", "number", { name: "gold", value: payers[0]?.gold ?? 0 }),
      field(t, "fromCharacter", "select", { name: "person", choices: namedChoices(payers) }),
    ],
    command: ({ person, gold }) => ({ type: "payIn", ship: shown.ship.id, person, gold: number(gold) }),
  });
}

/** The players' characters who serve aboard are ticked at first. */
export async function payOutForm(shown: ShipInWorld): Promise<ClickResult> {
  const { ship } = shown;
  const read = await readFormParts(shown, candidatesOf(shown));
  if (isRefusal(read)) return read;
  const people = read.people.filter(({ gold }) => gold !== null);
  if (people.length === 0) return refusal("Loot.noCharacter");
  const hasShare = (id: string): boolean => namedCrewOf(ship).includes(id) && !!actorAt(id)?.hasPlayerOwner;
  const form = read.form({
    title: t("Loot.payOut"),
    submit: t("Loot.payOut"),
    hint: t("Loot.payOutHint", { gold: gp(t, ship.stores.gold ?? 0) }),
    fields: [field(t, "sum", "number", { name: "gold", value: ship.stores.gold ?? 0 })],
    command: (answers) => ({
      type: "payOut",
      ship: ship.id,
      people: ticked(answers, "people", people).map(({ id }) => id),
      gold: number(answers.gold),
    }),
  });
  const boxes = people.map(({ id, name }, at) =>
    listBox("people", at, name, hasShare(id) || people.length === 1),
  );
  return { ...form, groups: [...form.groups, { legend: t("Loot.among"), fields: boxes }] };
}
