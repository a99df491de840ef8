// The command by which someone uses an attack or a spell of their own. A house rule.
import { sumBy } from "es-toolkit";
import { record } from "../../../engine/context.ts";
import { vesselRef } from "../../../engine/events.ts";
import { isRefusal, orRefuse, type Refusal } from "../../../engine/refusal.ts";
import { namedCrewOf } from "../../../engine/state/vessel.ts";
import { payForStrike, recordSpent } from "../boarding/strike.ts";
import { rest, restGain, spend, spentByHost } from "../crew/slots.ts";
import { deliveryOf } from "../damage/blasts.ts";
import { backfireSpell, spellBackfires } from "../damage/phlogiston.ts";
import { shipCommand, type ShipCommandContext, type ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import { damageOf, makeAttacks } from "./attack.ts";
import { planUse, USE_FIELDS, type UseOrder } from "./plan.ts";
import { giveSupport, heal } from "./support.ts";

/** Why a use would be refused, so that a host can ask before it spends or rolls anything. */
export function useRefusal(context: ShipContext, order: UseOrder): Refusal | null {
  const plan = planUse(context, order);
  return isRefusal(plan) ? plan : null;
}

export const use = shipCommand(
  "use",
  USE_FIELDS,
  (context, command) => {
    const { battle } = context;
    const plan = orRefuse(planUse(context, command));
    const { hero, attack, marks, reach, damage } = plan;
    const { rolled } = command;
    const target =
      battle.ships[command.target ?? ""] ?? (attack.kind === "healing" ? hero.home : hero.aboard);
    payForStrike(context, hero, plan.cost);
    record(context, "used", hero.home, {
      by: hero.crew[0].ref,
      target: vesselRef(target),
      name: attack.name,
      kind: attack.kind,
      mark: marks.chosen[0]?.crew[0].ref ?? null,
      at: marks.at,
      hexes: reach.hexes,
      delivery: deliveryOf(attack, reach.close),
      decks: [hero.aboard.id, marks.deck.id],
      byHost: !!rolled,
    });
    const spent = command.paid
      ? spentByHost(hero.person, attack, command.slot)
      : spend(hero.person, attack, plan.price);
    recordSpent(context, hero, spent);

    const support = { hero, attack, damage, target, deck: marks.deck, patient: command.person };
    if (attack.kind === "healing")
      heal(
        context,
        support,
        sumBy(damageOf(context, plan, target, rolled?.[0]), ({ total }) => total),
      );
    else if (attack.kind !== "attack") giveSupport(context, support);
    else if (spellBackfires(battle, attack)) backfireSpell(context, hero.aboard, attack.name, damage);
    else {
      // A host may work out a DC for every use, even of what allows no save.
      const dc = attack.dc === null ? null : (rolled?.[0]?.dc ?? attack.dc);
      makeAttacks(context, { ...plan, attack: { ...attack, dc } }, rolled);
    }
  },
  { takesRolls: true },
);

/** For when days pass. A host's characters rest by their own game system's rules. */
export function restCrew(context: ShipCommandContext, ship: Ship): void {
  const { options, people } = context.battle;
  const tired = namedCrewOf(ship)
    .flatMap((id) => people[id] ?? [])
    .filter((person) => !person.hostRolls && restGain(person) > 0);
  if (!options.heroes || tired.length === 0) return;
  const regained = tired.map((person) => ({ id: person.id, name: person.name, count: restGain(person) }));
  for (const person of tired) rest(person);
  record(context, "rested", ship, { people: regained });
}
