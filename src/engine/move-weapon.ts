// Moving a weapon between two vessels, which may be of different kinds.
import * as v from "valibot";
import { record } from "./context.ts";
import { vesselRef } from "./events.ts";
import { ownEntry } from "./plain-data.ts";
import { refuse } from "./refusal.ts";
import { type BattleContext, type CommandContext, defineCommand, type Ruleset } from "./ruleset.ts";
import { Id, VesselId } from "./state/fields.ts";
import type { Vessel } from "./state/vessel.ts";
import type { Weapon } from "./state/weapon.ts";

/**
 * An id in the form of Foundry's, since it becomes an Item's.
 * It is made from the name, so that a late order for goods that have gone cannot find other goods under their id.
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

/** A kind of vessel's half of moving a weapon. */
export interface Armoury<Kind extends Vessel = Vessel, Rules extends Ruleset = Ruleset> {
  /** Finds the vessel, and refuses unless the viewer may change its weapons at present. */
  open(context: BattleContext<Rules>, id: string): Kind;
  remove(vessel: Kind, weaponId: string): void;
  /** `place` is the id of the component that it is wanted on. */
  add(context: CommandContext<Rules>, vessel: Kind, weapon: Weapon, place: string | undefined): void;
}

/** Each kind of vessel is given with a ruleset, under which it does its half when the other kind's rules are in use. */
export function moveWeaponCommand(kinds: readonly { rules: Ruleset; armoury: Armoury }[]): MoveWeapon {
  function halfOf(context: CommandContext, id: string): [Armoury, CommandContext] {
    const { rules, armoury } =
      kinds.find((kind) => Object.hasOwn(context.battle[kind.rules.vessel.key], id)) ?? refuse("noSuchShip");
    return [armoury, rules.vessel.key === context.rules.vessel.key ? context : { ...context, rules }];
  }

  return defineCommand(
    "moveWeapon",
    FIELDS,
    (context, { ship, target, weapon: id, module }) => {
      if (ship === target) refuse("chooseOtherShip");
      const [[from, giving], [to, taking]] = [halfOf(context, ship), halfOf(context, target)];
      const [giver, taker] = [from.open(giving, ship), to.open(taking, target)];
      const own = ownEntry(giver.weapons, id);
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
