// Buying weapons, refitting a hull, and rebuilding a ship to a design.
import { clamp } from "es-toolkit";
import * as v from "valibot";
import { type CommandOf, list } from "../../../engine/command.ts";
import { record, requireGm } from "../../../engine/context.ts";
import { ownEntry, same, valueAt } from "../../../engine/plain-data.ts";
import { refuse } from "../../../engine/refusal.ts";
import { BOUNDS } from "../../../engine/state/bounds.ts";
import { amount, Id, keyed, VesselId, whole } from "../../../engine/state/fields.ts";
import type { Weapon } from "../../../engine/state/weapon.ts";
import { type Refit, REFITS } from "../state/campaign.ts";
import { HELM_KINDS, worsened } from "../state/helms.ts";
import { shipNamed } from "../state/lookup.ts";
import { shipCommand, type ShipContext, type ShipRules } from "../state/ship-rules.ts";
import { HULL_FIGURES, type Ship, SHIP_FIELDS } from "../state/ship.ts";
import { agreedPrice, shipForBusiness } from "./access.ts";
import type { Refitted } from "./events.ts";
import { addWeapon, removeWeapon } from "./goods.ts";
import { warningOfLimits } from "./limits.ts";
import { missingHull, refitPrice } from "./prices.ts";
import { charge } from "./purse.ts";

/** The figures that a ship is built with. */
const ConstructionSchema = v.strictObject({
  ...v.pick(v.strictObject(SHIP_FIELDS), [
    ...HULL_FIGURES,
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

/** A lower AR is better, and so is an earlier class. */
const REFIT_EFFECTS: Record<Refit, { armour: number; classes: number; crew: number }> = {
  plating: { armour: -1, classes: 1, crew: 1 },
  rigging: { armour: 0, classes: -1, crew: 2 },
  stripping: { armour: 1, classes: -1, crew: 1 },
};

/** All of a weapon but what its buyer chooses: its name, its looks and its place. */
function makeOf({ family, burst, bonus, price, tons, profiles }: Weapon): object {
  return { family, burst, bonus, price, tons, profiles };
}

/** A command carries its weapon whole, so a player's is checked against what the GM has put on sale. */
function isForSale({ battle, viewer }: ShipContext, weapon: Weapon): boolean {
  return viewer.gm || !!battle.world?.forSale?.some((stock) => same(makeOf(stock), makeOf(weapon)));
}

export const buy = shipCommand(
  "buy",
  (weapon) => ({ ship: VesselId, weapon, gold: v.optional(amount(BOUNDS.gold)) }),
  (context, { ship: id, weapon, gold }) => {
    const ship = shipForBusiness(context, id);
    if (!isForSale(context, weapon)) refuse("notForSale", { weapon: weapon.name });
    const payment = charge(context, ship, agreedPrice(context, weapon.price, gold));
    warningOfLimits(context, ship, () => {
      addWeapon(context.rules, ship, weapon);
      record(context, "bought", ship, {
        goods: { name: weapon.name, img: weapon.img, quantity: 1 },
        payment,
      });
    });
  },
  { needsStock: true },
);

function refittedOf({ armourRating, maneuverClass, crew }: Ship): Refitted {
  return { armourRating, maneuverClass, minCrew: crew.min };
}

export function applyRefit(
  ship: Pick<Ship, "armourRating" | "maneuverClass"> & { crew: { min: number } },
  refit: Refit,
): void {
  const { armour, classes, crew } = REFIT_EFFECTS[refit];
  const { min, max } = BOUNDS.armourRating;
  ship.armourRating = clamp(ship.armourRating + armour, min, max);
  if (classes > 0 || ship.maneuverClass !== "A") ship.maneuverClass = worsened(ship.maneuverClass, classes);
  ship.crew.min = Math.min(BOUNDS.people.max, ship.crew.min * crew);
}

export const refitHull = shipCommand(
  "refitHull",
  { ship: VesselId, refit: v.picklist(REFITS), gold: v.optional(amount(BOUNDS.gold)) },
  (context, command) => {
    const ship = shipForBusiness(context, command.ship);
    const values = { ship: ship.name };
    if (ship.refits.includes(command.refit)) refuse("refittedAlready", values);
    if (REFIT_EFFECTS[command.refit].classes < 0 && ship.maneuverClass === "A")
      refuse("cannotBeNimbler", values);
    const payment = charge(
      context,
      ship,
      agreedPrice(context, refitPrice(ship, command.refit), command.gold),
    );
    const before = refittedOf(ship);
    warningOfLimits(context, ship, () => {
      applyRefit(ship, command.refit);
      ship.refits.push(command.refit);
      record(context, "hullRefitted", ship, {
        refit: command.refit,
        before,
        after: refittedOf(ship),
        payment,
      });
    });
  },
);

/** As many hull points are missing as before, but a smaller hull does not wreck a ship that was afloat. */
function hullFor(ship: Ship, max: number): Ship["hull"] {
  return { value: Math.max(Math.min(ship.hull.value, 1), max - missingHull(ship)), max };
}

/** Gives the names of the figures that have changed. Where the design has null, the ship keeps its own. */
export function takeConstruction(ship: Ship, { hull, helm, crew, ...figures }: Construction): string[] {
  const given = Object.entries(figures).filter(([, value]) => value !== null);
  const wanted = {
    ...Object.fromEntries(given),
    hull: hullFor(ship, hull),
    helm: { ...ship.helm, ...helm },
    crew: { ...ship.crew, ...crew },
  };
  const changed = Object.entries(wanted).filter(([field, value]) => !same(valueAt(ship, [field]), value));
  Object.assign(ship, Object.fromEntries(changed));
  return changed.map(([field]) => field);
}

/** Applies as much of a rebuilding to a copy of the ship as concerns it. Its weapons have the same ids as the original's. */
function rebuildCopy(
  rules: ShipRules,
  copy: Ship,
  command: CommandOf<"rebuild">,
  added: [string, Weapon][],
): void {
  const { construction, update = {}, remove = [] } = command;
  if (construction) takeConstruction(copy, construction);
  for (const [id, weapon] of Object.entries(update)) {
    const own = copy.weapons[id];
    if (own) copy.weapons[id] = { ...own, ...weapon, stowed: own.stowed };
  }
  for (const id of remove) removeWeapon(copy, id);
  for (const [id, weapon] of added) if (!(id in copy.weapons)) addWeapon(rules, copy, weapon, id);
}

/** Its name, damage, crew, conditions, stores and cargo stay. It costs nothing, so it is the GM's. */
export const rebuild = shipCommand(
  "rebuild",
  (weapon) => ({
    ship: VesselId,
    construction: v.optional(ConstructionSchema),
    update: v.optional(keyed(weapon)),
    add: v.optional(list(weapon)),
    remove: v.optional(list(Id)),
    hullLeft: v.optional(whole(BOUNDS.hull)),
    description: v.optional(v.string()),
    copies: v.optional(list(VesselId)),
  }),
  (context, command) => {
    const { rules } = context;
    requireGm(context);
    const ship = shipNamed(context, command.ship);
    const { construction, update = {}, add = [], remove = [], hullLeft, description } = command;
    const own = (id: string): Weapon =>
      ownEntry(ship.weapons, id) ?? refuse("noSuchWeapon", { ship: ship.name });
    const figures = new Set(construction && takeConstruction(ship, construction));
    if (hullLeft !== undefined && hullLeft !== ship.hull.value) {
      ship.hull.value = Math.min(hullLeft, ship.hull.max);
      figures.add("hull");
    }
    if (description !== undefined && description !== ship.description) {
      ship.description = description;
      figures.add("description");
    }
    const updated = Object.entries(update).filter(
      ([id, weapon]) => !same(own(id), { ...own(id), ...weapon }),
    );
    for (const [id, weapon] of updated) ship.weapons[id] = { ...own(id), ...weapon };
    const removed = remove.map((id) => own(id).name);
    // Removed first, so that their crews are free to work the new ones.
    for (const id of remove) removeWeapon(ship, id);
    const added = add.map((weapon): [string, Weapon] => [addWeapon(rules, ship, weapon), weapon]);
    for (const id of new Set(command.copies))
      if (id !== ship.id) rebuildCopy(rules, shipNamed(context, id), command, added);
    record(context, "rebuilt", ship, {
      figures: [...figures],
      updated: updated.map(([, { name }]) => name),
      added: add.map(({ name }) => name),
      removed,
    });
  },
);
