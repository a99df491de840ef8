// Uses a D35E character's attacks and spells, and reads the result from the host's card.
import { clamp, sumBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import type { HostRoll } from "../../../rulesets/3e/heroes/plan.ts";
import { dataAt } from "../hosts/adapter.ts";
import {
  type ActionAdapter,
  ammunitionIn,
  type Attempt,
  attackOf,
  damageTypeOf,
  hearing,
  type HostAction,
  type Performance,
  type TakeOver,
  type Uses,
} from "./adapter.ts";
import { actionDataOf, type Item35E } from "./d35e-formulas.ts";
import { costOf, figuresOf, IN_A_ROUND, slotsOf } from "./third-edition.ts";

interface CardRoll {
  total: number;
  isCrit?: boolean;
  isNatural20?: boolean;
  isFumble?: boolean;
}

/** What the host's card keeps of a use. */
export interface Card {
  item?: { id?: string };
  dc?: { dc?: number | null };
  useAmmoId?: string;
  spellFailureSuccess?: boolean | null;
  attacks?: {
    hasAttack?: boolean;
    hasCritConfirm?: boolean;
    attack: CardRoll;
    critConfirm: CardRoll;
    /** The rolls of a plain hit, as JSON. */
    normalDamage?: string;
    /** All of a critical hit's damage. */
    critDamage: { total: number };
  }[];
}

const PREPARED = { left: "preparation.preparedAmount", most: "preparation.maxAmount" };
/** The host ties no ammunition to a weapon, so they are matched by name. */
const AMMUNITION: [weapon: RegExp, ammunition: RegExp][] = [
  [/crossbow/i, /bolt/i],
  [/bow/i, /arrow/i],
  [/sling/i, /bullet/i],
];

function ammunitionOf({ actor, name, system }: Item35E): Uses | null {
  const [, kind] = AMMUNITION.find(([weapon]) => weapon.test(`${system.baseWeaponType} ${name}`)) ?? [];
  if (!kind || system.actionType !== "rwak" || system.noAmmoRequired) return null;
  return ammunitionIn(
    actor.items.filter((one) => dataAt(one, "subType") === "ammo" && kind.test(one.name)) as never,
  );
}

/** The card keeps no face but a 1 or a 20, so any other is worked back from the attack's bonus. */
export function rollsOn({ attacks = [], dc }: Card, bonuses: readonly number[]): HostRoll[] {
  return attacks.map(
    ({ hasAttack, hasCritConfirm, attack, critConfirm, normalDamage, critDamage }, index) => {
      const d20 = ({ total, isFumble }: CardRoll, isTwenty = false): HostRoll["attack"] => ({
        face: isTwenty ? 20 : isFumble ? 1 : clamp(total - (bonuses[index] ?? bonuses[0] ?? 0), 2, 19),
        total,
      });
      const parts = JSON.parse(normalDamage || "[]") as {
        roll: CardRoll;
        damageTypeUid?: string;
        damageType?: string;
      }[];
      const damage = parts.map(({ roll, damageTypeUid, damageType }) => ({
        type: damageTypeOf(damageTypeUid) ?? damageTypeOf(damageType),
        total: Math.max(0, roll.total),
      }));
      const extra = Math.max(0, critDamage.total - sumBy(damage, ({ total }) => total));
      return {
        damage,
        dc: dc?.dc || undefined,
        ...(hasAttack && { attack: d20(attack, attack.isNatural20) }),
        ...(hasCritConfirm && {
          confirmation: d20(critConfirm, critConfirm.isCrit),
          criticalDamage: [{ type: damage[0]?.type ?? null, total: extra }],
        }),
      };
    },
  );
}

async function perform(item: Item35E, { mayAsk, count }: Attempt): Promise<Performance | null> {
  const { charges } = item;
  let card: Card | undefined;
  const onCard = (message: ChatMessage.Implementation): void => {
    const data = valueAt(message, ["flags", game.system.id, "chatTemplateData"]) as Card | undefined;
    if (message.isAuthor && data?.item?.id === item.id && !card?.attacks) card = data;
  };
  await hearing("createChatMessage", onCard, async () => {
    // A weapon's use ends before its dice are rolled.
    await (
      await item.use({ ev: {}, skipDialog: !mayAsk })
    )?.roll;
  });
  if (card?.spellFailureSuccess === false) return { rolled: [], isSpoiled: true };
  const rolled = rollsOn(card ?? {}, actionDataOf(item).bonuses);
  if (rolled.length === 0 && (count > 0 || (!card && item.charges === charges && !item.system.atWill)))
    return null;

  // The host spends ammunition only if some is picked in its dialog.
  const quiver = (card?.useAmmoId ?? "none") === "none" && ammunitionOf(item);
  if (!quiver) return { rolled };
  const shots = rolled.slice(0, quiver.uses);
  const [stack, update] = quiver.leave(quiver.uses - shots.length);
  await (stack as Item.Implementation).update(update);
  return { rolled: shots };
}

function actionsOf(document: Item.Implementation): [string, HostAction][] {
  const item = document as unknown as Item35E;
  const isQuick = item.type === "attack" || IN_A_ROUND.includes(item.system.activation?.type ?? "");
  const cost = isQuick && costOf(item, PREPARED);
  const figures = cost && figuresOf(item, actionDataOf(item));
  if (!cost || !figures) return [];
  const { leave, ...price } = { ...cost, ...ammunitionOf(item) };
  return [
    [
      item.id,
      { attack: attackOf({ ...figures, ...price }), leave, perform: (attempt) => perform(item, attempt) },
    ],
  ];
}

function watchSheets(takeOver: TakeOver): void {
  const onUse = (item: Item35E, actor: Actor.Implementation, values: { customUse: boolean }): void => {
    values.customUse ||= takeOver(actor, item.id);
  };
  Hooks.on("D35E.ItemUse.preUseItem" as never, onUse as never);
}

export const D35E_ACTIONS: ActionAdapter = {
  missing: () =>
    valueAt(CONFIG.Item, ["documentClasses", "default", "prototype", "use"]) ? [] : ["Item35E#use"],
  actionsOf,
  slotsOf,
  watchSheets,
};
