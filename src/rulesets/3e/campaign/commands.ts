import * as v from "valibot";
import { command, list } from "../../../engine/command.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, AnyId, Id, keyed, VesselId, whole } from "../../../engine/state/fields.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import { HELM_KINDS } from "../helm/helms.ts";
import { type Ship, SHIP_FIELDS } from "../state/ship.ts";
import { REFITS, TALLY_NAMES } from "./state.ts";

const ship = VesselId;
const target = VesselId;
const quantity = v.optional(whole({ ...BOUNDS.quantity, min: 1 }));
/** The price that the GM names in place of the listed one. */
const gold = v.optional(amount(BOUNDS.gold));

/** The figures that a ship is built with. */
const ConstructionSchema = v.strictObject({
  ...v.pick(v.strictObject(SHIP_FIELDS), [
    "tons",
    "armourRating",
    "material",
    "maneuverClass",
    "keel",
    "beam",
    "ram",
    "nonCombatant",
    "size",
    "baseArmourClass",
    "price",
    "hold",
    "airCapacity",
  ]).entries,
  hull: whole(BOUNDS.fullHull),
  helm: v.strictObject({ kind: v.picklist(HELM_KINDS), rating: whole(BOUNDS.rating) }),
  crew: v.strictObject({ min: whole(BOUNDS.people), max: whole(BOUNDS.people) }),
});

export type Construction = v.InferOutput<typeof ConstructionSchema>;

export function constructionOf(design: Ship): Construction {
  const { hull, helm, crew } = design;
  const own = {
    hull: hull.max,
    helm: { kind: helm.kind, rating: helm.rating },
    crew: { min: crew.min, max: crew.max },
  };
  return v.parse(v.object(ConstructionSchema.entries), { ...design, ...own });
}

export const CAMPAIGN_COMMANDS = [
  command("adjust", {
    ship,
    figure: v.picklist(TALLY_NAMES),
    of: v.optional(AnyId),
    by: v.optional(v.pipe(v.number(), v.finite())),
    to: v.nullish(v.number()),
  }),
  command("voyage", {
    ship,
    days: v.optional(whole(BOUNDS.days)),
    distance: v.optional(whole(BOUNDS.millionMiles)),
    with: v.optional(list(VesselId)),
  }),
  command("provision", {
    ship,
    air: v.optional(v.boolean()),
    food: v.optional(whole(BOUNDS.personDays)),
    hands: v.optional(whole(BOUNDS.people)),
  }),
  command("dock", { ship, points: v.optional(whole(BOUNDS.hull)), wait: v.optional(v.boolean()) }),
  command("transfer", { ship, target, item: Id, quantity }),
  command("stow", { ship, weapon: Id, stowed: v.boolean() }),
  command("sell", { ship, item: Id, quantity, gold }),
  command("refitHull", { ship, refit: v.picklist(REFITS), gold }),
  command("keepPrize", { ship, target, hands: whole(BOUNDS.people), ownCrew: v.optional(v.boolean()) }),
  command("sellPrize", { ship, target, gold }),
  command("stripPrize", { ship, target }),
] as const;

type WeaponSchema = v.GenericSchema<unknown, Weapon>;

// oxlint-disable-next-line typescript/explicit-function-return-type -- the commands' types are read from it
export function weaponCommands(weapon: WeaponSchema) {
  return [
    command("buy", { ship, weapon, gold }),
    command("rebuild", {
      ship,
      construction: v.optional(ConstructionSchema),
      update: v.optional(keyed(weapon)),
      add: v.optional(list(weapon)),
      remove: v.optional(list(Id)),
      hullLeft: v.optional(whole(BOUNDS.hull)),
      description: v.optional(v.string()),
      copies: v.optional(list(VesselId)),
    }),
  ] as const;
}

declare module "../../../engine/command.ts" {
  interface CommandLists {
    weapons: ReturnType<typeof weaponCommands>;
  }
}
