// Moving a weapon between two vessels, which may be of different kinds.
import * as v from "valibot";
import { record } from "./context.ts";
import { vesselRef } from "./events.ts";
import { refuse } from "./refusal.ts";
import { type CommandContext, defineCommand, type Ruleset } from "./ruleset.ts";
import { collectionsOf, type VesselKey } from "./state/battle.ts";
import { Id, VesselId } from "./state/fields.ts";
import type { Weapon } from "./state/weapon.ts";

/**
 * An id in the form of Foundry's, since it becomes an Item's.
 * It goes by the name, so that an order for goods that have gone does not find others.
 */
export function unusedItemId(isTaken: (id: string) => boolean, name: string, knownUsed = 0): string {
  const hash = Array.from(name).reduce((all, letter) => (31 * all + letter.charCodeAt(0)) % 1e9, 0);
  for (let number = hash + knownUsed; ; number++) {
    const id = `item${String(number).padStart(12, "0")}`;
    if (!isTaken(id)) return id;
  }
}

const FIELDS = { ship: VesselId, target: VesselId, weapon: Id, module: v.optional(Id) };

export type MoveWeapon = ReturnType<typeof defineCommand<"moveWeapon", typeof FIELDS>>;

/** Each vessel does its half under rules that are played with its kind, which `rulesFor` finds. */
export function moveWeaponCommand(rulesFor: (kind: VesselKey) => Ruleset | undefined): MoveWeapon {
  function underOwnRules(context: CommandContext, id: string): CommandContext {
    const [kind] = collectionsOf(context.battle).find(([, vessels]) => Object.hasOwn(vessels, id)) ?? [];
    const rules = kind === context.rules.vessel.key ? context.rules : kind && rulesFor(kind);
    return rules ? { ...context, rules } : refuse("noSuchShip");
  }

  return defineCommand(
    "moveWeapon",
    FIELDS,
    (context, { ship, target, weapon: id, module }) => {
      if (ship === target) refuse("chooseOtherShip");
      const [giving, taking] = [underOwnRules(context, ship), underOwnRules(context, target)];
      const [from, to] = [giving.rules.vessel.armoury, taking.rules.vessel.armoury];
      if (!from || !to) refuse("notInRuleset");
      const [giver, taker] = [from.open(giving, ship), to.open(taking, target)];
      const own = Object.hasOwn(giver.weapons, id) && giver.weapons[id];
      if (!own) refuse("noSuchGoods", { ship: giver.name });
      // A plain copy, since one draft object cannot stand in two places.
      const weapon = JSON.parse(JSON.stringify(own)) as Weapon;
      const goods = { name: weapon.name, img: weapon.img, quantity: 1 };
      record(context, "transferred", giver, { target: vesselRef(taker), goods });
      from.remove(giver, id);
      to.add(taking, taker, weapon, module);
    },
    { isExchange: true },
  );
}

declare module "./command.ts" {
  interface CommandLists {
    betweenKinds: { moveWeapon: MoveWeapon };
  }
}
