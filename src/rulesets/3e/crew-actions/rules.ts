// Each crew action: who takes it, its check, what stands in its way and what it does. All are house rules.
import { uniq } from "es-toolkit";
import { checkMorale, checksMorale } from "../../../engine/morale.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import type { Battle } from "../../../engine/state/battle.ts";
import { areEnemies, isInBattle, namedCrewOf } from "../../../engine/state/vessel.ts";
import { noteAttempt } from "../crew/actions.ts";
import { targetRefusal } from "../crew/permissions.ts";
import { postOf } from "../crew/posts.ts";
import { conditionsOf, hasCondition, inflict, lift, workingWeapons } from "../damage/conditions.ts";
import { mendHull } from "../damage/hull.ts";
import { bearingBetween } from "../gunnery/bearing.ts";
import { gunOf, loadingOf } from "../gunnery/guns.ts";
import { loadingProgress, WORK_PER_TURN } from "../gunnery/loading.ts";
import { adriftRefusal, maneuverClassOf } from "../helm/handling.ts";
import { addBoost, hasBoost, heldFire } from "../rolls/boosts.ts";
import type { Boost, CrewActionKind, CrewSkill } from "../state/crew-actions.ts";
import { can, capabilityRefusal, combatants } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { lineBetween, lineRefusal } from "../terrain/line-of-fire.ts";
import type { Officer } from "./officers.ts";

export interface CrewAttempt {
  action: CrewActionKind;
  ship: Ship;
  officer: Officer;
  /** The post or weapon that it is for. */
  post: string;
  target: Ship | null;
}

interface CrewActionRule {
  from: "captain" | "lookout" | "weapon" | "helm" | "deck" | "any";
  check: { skill: CrewSkill; dc: number } | null;
  /** What must be picked for it. */
  needs?: "post" | "weapon" | "target";
  /** It comes on top of the officer's action, once a turn. */
  free?: true;
  refusal(context: ShipContext, attempt: CrewAttempt): Refusal | null;
  succeed(context: ShipCommandContext, attempt: CrewAttempt): void;
  fail?(context: ShipCommandContext, attempt: CrewAttempt, margin: number): void;
}

const DEMAND_HEXES = 2;
/** A crew holds out against a demand at this DC, and this much more for each cause that has shaken it. */
const DEMAND_DC = 5;
const BOTCHED_BY = 10;

function repeated(ship: Ship, kind: Boost["kind"], post: string | null = null): Refusal | null {
  return hasBoost(ship, kind, post) ? refusal("inEffect") : null;
}

/** An action that gives one bonus, for a post if it `needs` one. */
function boosting(
  kind: Boost["kind"],
  value: number,
  forPost = false,
): Pick<CrewActionRule, "refusal" | "succeed"> {
  return {
    refusal: (_, { ship, post }) => repeated(ship, kind, forPost ? post : null),
    succeed: ({ battle }, { ship, post }) =>
      addBoost(battle, ship, { kind, value, post: forPost ? post : null }),
  };
}

/** To be studied or hailed, an enemy must be in plain sight. */
function enemyRefusal(battle: Battle, { ship, target }: CrewAttempt): Refusal | null {
  if (!target) return refusal("noTarget");
  return (
    targetRefusal(ship, target) ??
    (areEnemies(ship, target) ? null : refusal("sameSide", { ship: target.name })) ??
    lineRefusal(lineBetween(battle, ship, target), target)
  );
}

function weaponRefusal(context: ShipContext, { ship, post }: CrewAttempt): Refusal | null {
  const gun = gunOf(context, ship, post);
  if (!gun) return refusal("noSuchWeapon", { ship: ship.name });
  return workingWeapons(ship).includes(post) ? null : refusal("damaged", { weapon: gun.weapon.name });
}

export function layBonus({ crewman }: Officer): number {
  return Math.max(1, Math.floor(crewman.baseAttack / 2));
}

function patchesLeft({ hull, slot }: Ship): number {
  return Math.max(1, Math.floor(hull.max / 10)) - (slot?.patched ?? 0);
}

export function handsToTend({ crew, slot }: Ship): number {
  const tended = slot?.tended ?? 0;
  return Math.floor((crew.lost + tended) / 4) - tended;
}

export const CREW_ACTION_RULES: Record<CrewActionKind, CrewActionRule> = {
  command: {
    from: "captain",
    check: { skill: "leadership", dc: 15 },
    needs: "post",
    ...boosting("command", 2, true),
  },
  rally: {
    from: "captain",
    check: { skill: "leadership", dc: 15 },
    refusal(context, { ship }) {
      if (hasCondition(ship, "shaken")) return null;
      return checksMorale(context, ship) ? repeated(ship, "rally") : refusal("notShaken");
    },
    succeed(context, { ship }) {
      const shaken = conditionsOf(ship, "shaken");
      for (const [id] of shaken) lift(context, ship, id);
      if (shaken.length === 0) addBoost(context.battle, ship, { kind: "rally", value: 4, until: null });
    },
  },
  demand: {
    from: "captain",
    check: { skill: "leadership", dc: 15 },
    needs: "target",
    refusal({ battle, rules }, attempt) {
      const { ship, target } = attempt;
      const refused = battle.options.morale ? enemyRefusal(battle, attempt) : refusal("noMorale");
      if (refused || !target) return refused;
      const values = { ship: target.name, hexes: DEMAND_HEXES * rules.scale };
      if (!can(target, "surrender")) return capabilityRefusal(target, "surrender");
      if (target.played) return refusal("playersDecide", values);
      if ((bearingBetween(rules, ship, target)?.hexes ?? 0) > values.hexes)
        return refusal("outOfHail", values);
      return target.slot?.demanded ? refusal("demandedAlready", values) : null;
    },
    succeed(context, { target }) {
      if (!target || !isInBattle(target)) return;
      target.slot.demanded = true;
      if (checksMorale(context, target))
        checkMorale(context, target, "demand", DEMAND_DC * (1 + target.slot.moraleChecked.length));
    },
  },
  range: {
    from: "lookout",
    check: { skill: "spot", dc: 15 },
    needs: "weapon",
    ...boosting("range", 2, true),
    refusal: (context, attempt) =>
      weaponRefusal(context, attempt) ?? repeated(attempt.ship, "range", attempt.post),
  },
  study: {
    from: "lookout",
    check: { skill: "spot", dc: 15 },
    needs: "target",
    refusal({ battle }, attempt) {
      const { ship, target } = attempt;
      return (
        enemyRefusal(battle, attempt) ??
        (target?.slot?.knownTo.includes(ship.id) ? refusal("studiedAlready", { ship: target.name }) : null)
      );
    },
    succeed({ battle }, { ship, target }) {
      const told = combatants(battle).filter(
        (other) => other.id === ship.id || (other.played && !areEnemies(ship, other)),
      );
      if (target?.slot)
        target.slot.knownTo = uniq([
          ...target.slot.knownTo,
          ...told.flatMap((one) => [one.id, ...namedCrewOf(one)]),
        ]);
    },
  },
  watch: { from: "lookout", check: { skill: "spot", dc: 15 }, ...boosting("watch", 4) },
  lay: {
    from: "weapon",
    check: null,
    refusal: (context, attempt) =>
      weaponRefusal(context, attempt) ?? repeated(attempt.ship, "lay", attempt.post),
    succeed(context, { ship, post, officer }) {
      addBoost(context.battle, ship, { kind: "lay", post, value: layBonus(officer), until: null });
      if (loadingOf(ship, post).loaded) noteAttempt(context, ship, heldFire(post));
    },
  },
  hurry: {
    from: "weapon",
    check: { skill: "siege", dc: 20 },
    refusal(context, attempt) {
      const { ship, post } = attempt;
      const gun = gunOf(context, ship, post);
      const refused = weaponRefusal(context, attempt);
      if (refused || !gun) return refused;
      const values = { weapon: gun.weapon.name };
      if (loadingOf(ship, post).loaded) return refusal("alreadyLoaded", values);
      return loadingProgress(context, ship, gun).left > 1 ? null : refusal("nearlyLoaded", values);
    },
    succeed(_, { ship, post }) {
      loadingOf(ship, post).work += WORK_PER_TURN;
    },
    fail(context, { ship, post }, margin) {
      if (margin >= BOTCHED_BY) inflict(context, ship, { kind: "weapon-damaged", cause: "", subject: post });
    },
  },
  evade: {
    from: "helm",
    check: { skill: "pilot", dc: 15 },
    free: true,
    ...boosting("evade", 2),
    refusal: ({ battle }, { ship }) =>
      adriftRefusal(battle, ship) ??
      (Object.values(ship.loading).some(({ shots }) => shots > 0)
        ? refusal("firedAlready", { ship: ship.name })
        : null),
  },
  trim: {
    from: "deck",
    check: { skill: "pilot", dc: 15 },
    ...boosting("trim", 1),
    refusal: ({ battle }, { ship }) =>
      repeated(ship, "trim") ??
      (maneuverClassOf(battle, ship) === "A" ? refusal("bestClass", { ship: ship.name }) : null),
  },
  brace: { from: "deck", check: null, ...boosting("brace", 4) },
  patch: {
    from: "deck",
    check: { skill: "repair", dc: 20 },
    refusal(_, { ship }) {
      const values = { ship: ship.name };
      if (ship.hull.value >= ship.hull.max) return refusal("nothingToRepair", values);
      return patchesLeft(ship) > 0 ? null : refusal("patchedEnough", values);
    },
    succeed(context, { ship }) {
      if (ship.slot) ship.slot.patched++;
      mendHull(context, ship, 1);
    },
  },
  tend: {
    from: "any",
    check: { skill: "heal", dc: 15 },
    refusal: (_, { ship }) => (handsToTend(ship) > 0 ? null : refusal("nobodyToTend")),
    succeed(_, { ship }) {
      if (ship.slot) ship.slot.tended++;
      ship.crew.lost--;
      postOf(ship, "deck").hands++;
    },
  },
};
