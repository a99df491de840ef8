import { minimumSpellDC, rollD20, type Save, succeeds } from "../../rules/d20.ts";
import { hullPoints } from "../../rules/ships.ts";
import { gmRefusal, momentRefusal, reachRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { actionCost, pay } from "../deck/actions.ts";
import { fighterNamed } from "../deck/fighters.ts";
import { type Reach, reachBetween } from "../deck/reach.ts";
import { shipRef } from "../events.ts";
import { facingShown } from "../gunnery/bearing.ts";
import { byTheRules, type Play, record, shipNamed } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import type { Ship } from "../state/ship.ts";
import { publicName } from "../viewer.ts";
import { suffer } from "./effects.ts";
import { damageHull } from "./hull.ts";
import { hullDefence, rollAttack, rollDamage } from "./rolls.ts";

type Harm = CommandOf<"harm">;

/** A named person pays with an action, from wherever they are. Otherwise it takes the ship's owner. */
function unleash(play: Play, ship: Ship, target: Ship, command: Harm): Reach & { by: string | null } {
  const fighter =
    command.person === undefined ? null : fighterNamed(play, { ship: ship.id, who: command.person });
  const from = fighter?.aboard ?? ship;
  const other = from.id === target.id ? null : target;
  if (fighter) pay(play, fighter, insist(actionCost(play, fighter, other)));
  else if (!play.viewer.owns(ship.id)) refuse("notYourShip", { ship: ship.name });
  else insist(byTheRules(play, other && momentRefusal(play, ship)));
  insist(byTheRules(play, other && reachRefusal(ship, other)));
  return { by: fighter?.person?.name ?? null, ...insist(reachBetween(play, from, target, command)) };
}

function shipSaves(play: Play, ship: Ship, dc: number, wanted?: Save): boolean {
  const save = play.rules.shipSave(play.battle, ship, wanted);
  if (!save) return false;
  const roll = rollD20(save.bonus, play.dice, "save");
  const passed = succeeds(roll, dc);
  record(play, "checks", ship, {
    test: save.test,
    reason: "harm",
    dc,
    rolls: [{ ...roll, by: null, passed }],
  });
  return passed;
}

function damagePart(play: Play, ship: Ship, partId: string, hitPoints: number): void {
  const part = Object.hasOwn(ship.parts, partId) ? ship.parts[partId] : undefined;
  if (!part) refuse("noSuchPart", { ship: ship.name });
  const lost = Math.min(part.hitPoints.value, Math.max(0, hitPoints - part.hardness));
  part.hitPoints.value -= lost;
  record(play, "part", ship, {
    name: part.name,
    hardness: part.hardness,
    lost,
    after: { ...part.hitPoints },
  });
}

/** A spell, a personal weapon or a hazard against a ship: anything that is counted in hit points. */
export function harm(play: Play, command: Harm): void {
  const target = shipNamed(play, command.target);
  const ship = command.ship === undefined ? null : shipNamed(play, command.ship);
  if (!ship) insist(gmRefusal(play));
  const origin = ship ? unleash(play, ship, target, command) : { by: null, feet: null, hexes: null };
  record(play, "harm", ship ?? target, { target: shipRef(target), name: command.name, ...origin });

  if (command.attack !== undefined) {
    const modifiers = [{ label: "attackBonus", value: command.attack }];
    const assault = ship ? { ship, facing: facingShown(ship, target) ?? "beam" } : undefined;
    const attack = { modifiers, ...hullDefence(play, target, assault), threat: null, confirms: true };
    if (!rollAttack(play, ship ?? target, target, attack).hit) return;
  }
  const full = rollDamage(play, target, { unit: "hitPoints", formula: command.damage });
  const dc = command.dc ?? (command.spellLevel === undefined ? null : minimumSpellDC(command.spellLevel));
  const hitPoints = dc !== null && shipSaves(play, target, dc, command.save) ? Math.floor(full / 2) : full;

  const source = { name: ship ? publicName(ship, command.name) : command.name };
  if (command.part === undefined) damageHull(play, target, { points: hullPoints(hitPoints), source });
  else damagePart(play, target, command.part, hitPoints);
  if (command.fire) suffer(play, target, "fire", source);
}
