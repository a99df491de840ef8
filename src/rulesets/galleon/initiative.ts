import { uniq } from "es-toolkit";
import type { CommandOf } from "../../engine/command.ts";
import { diceOf, record } from "../../engine/context.ts";
import { vesselRef } from "../../engine/events.ts";
import { orRefuse, type Refusal, refusal } from "../../engine/refusal.ts";
import type { BattleContext, CommandContext } from "../../engine/ruleset.ts";
import type { Battle } from "../../engine/state/battle.ts";
import { isUp, type Person } from "../../engine/state/person.ts";
import { holderOf } from "./crew.ts";
import { yetToDeclare } from "./declaring.ts";
import { fighting, type GalleonInBattle, ownShip, phaseOf } from "./lookup.ts";

/** Loaded dice could tie for ever. */
const MOST_ROLL_OFFS = 10;

function rotation({ people, options }: Battle, ship: GalleonInBattle): Person[] {
  return options.roller === "rotation" ? ship.players.flatMap((id) => people[id] ?? []).filter(isUp) : [];
}

/** Who rolls for the ship this round. Undefined for a nameless helmsman. */
export function rollerOf(battle: Battle, ship: GalleonInBattle): Person | undefined {
  const players = rotation(battle, ship);
  return players[(battle.order.round - 1) % players.length] ?? holderOf(battle, ship, "helm");
}

/** The GM may roll at any time, which ends the declaring for everyone. */
export function initiativeRefusal({ battle, viewer }: BattleContext, ship: GalleonInBattle): Refusal | null {
  const phase = phaseOf(battle);
  if (phase === "waiting") return refusal("Galleon.beginFirst");
  if (viewer.gm) return null;
  if (ship.slot.initiative !== null) return refusal("alreadyRolled", { ship: ship.name });
  const roller = rollerOf(battle, ship);
  const asOwner = viewer.owns(ship.id) && rotation(battle, ship).length === 0;
  if (roller && !viewer.owns(roller.id) && !asOwner)
    return refusal("Galleon.notYourRoll", { name: roller.name });
  const early = phase === "declaring" && fighting(battle).some((one) => yetToDeclare(battle, one).length > 0);
  return early ? refusal("Galleon.stillDeclaring") : null;
}

function levelWith({ slot }: GalleonInBattle, other: GalleonInBattle): boolean {
  return slot.initiative === other.slot.initiative && slot.rollOff.join() === other.slot.rollOff.join();
}

/** Those who are level roll off until they are not. */
function settleTies(context: CommandContext): void {
  const rolled = fighting(context.battle).filter(({ slot }) => slot.initiative !== null);
  for (const ship of rolled) {
    while (ship.slot.rollOff.length < MOST_ROLL_OFFS) {
      const tied = rolled.filter((other) => levelWith(ship, other));
      if (tied.length < 2) break;
      for (const one of tied) {
        const face = diceOf(context, one)(20, "initiative");
        one.slot.rollOff.push(face);
        // Naming a rival keeps a tie with a hidden ship off the players' cards.
        const rivals = tied.filter((other) => other !== one);
        record(context, "rolledOff", one, {
          target: vesselRef(rivals.find(({ hidden }) => !hidden) ?? rivals[0] ?? one),
          face,
        });
      }
    }
  }
}

export function rollFor(context: CommandContext, ships: readonly GalleonInBattle[]): void {
  for (const ship of ships) {
    const face = diceOf(context, ship)(20, "initiative");
    Object.assign(ship.slot, { initiative: face, rollOff: [] });
    record(context, "partyInitiative", ship, { by: rollerOf(context.battle, ship)?.name ?? null, face });
  }
  if (ships.length > 0) settleTies(context);
}

export function rollAsked(context: CommandContext, { ships: ids }: CommandOf<"rollInitiative">): void {
  // Foundry's "Roll All" names the defeated too.
  const standing = uniq(ids).filter((id) => ids.length === 1 || !context.battle.galleons[id]?.slot?.defeated);
  const ships = standing.map((id) => ownShip(context, id));
  for (const ship of ships) orRefuse(initiativeRefusal(context, ship));
  rollFor(context, ships);
}
