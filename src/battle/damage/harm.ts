import { minimumSpellDC, rollD20, type Save, succeeds } from "../../rules/d20.ts";
import { hullPoints } from "../../rules/ships.ts";
import { gmRefusal, sightRefusal } from "../authority.ts";
import type { CommandOf } from "../commands.ts";
import { everyoneAboard } from "../crew/posts.ts";
import { shipRef } from "../events.ts";
import { momentRefusal } from "../gunnery/aim.ts";
import { bearingBetween, facingShown } from "../gunnery/bearing.ts";
import { type Play, record, shipNamed } from "../play.ts";
import { insist, refuse } from "../refusal.ts";
import type { Ship } from "../state/ship.ts";
import { suffer } from "./effects.ts";
import { damageHull } from "./hull.ts";
import { hullDefence, rollAttack, rollDamage } from "./rolls.ts";

type Harm = CommandOf<"harm">;

/** Checks that the viewer may act from this ship, and gives the name of whoever does. */
function casterAboard(play: Play, ship: Ship, personId?: string): string | null {
  const person = everyoneAboard(play.battle, ship).find(({ ref, fallen }) => ref.id === personId && !fallen);
  if (personId !== undefined && !person) refuse("notAboard", { ship: ship.name });
  const ownsPerson = personId !== undefined && play.viewer.owns(personId);
  if (!ownsPerson && !play.viewer.owns(ship.id)) refuse("notYourShip", { ship: ship.name });
  return person?.ref.name ?? null;
}

/** Centre to centre. Within one hex, or off the map, the distance is whatever the GM says it is. */
function measureRange(
  play: Play,
  ship: Ship,
  target: Ship,
  harm: Harm,
): { feet: number | null; hexes: number | null } {
  if (ship.id === target.id) return { feet: null, hexes: null };
  insist(momentRefusal(play, ship) ?? sightRefusal(ship, target));
  const hexes = bearingBetween(ship, target)?.hexes ?? null;
  const feet = hexes ? hexes * play.rules.hexFeet : (harm.distance ?? refuse("noDistance"));
  if (harm.range !== undefined && feet > harm.range) {
    refuse("beyondReach", {
      ship: target.name,
      feet,
      range: harm.range,
      reach: Math.floor(harm.range / play.rules.hexFeet),
    });
  }
  return { feet, hexes };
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
  const by = ship && casterAboard(play, ship, command.person);
  const range = measureRange(play, ship ?? target, target, command);
  record(play, "harm", ship ?? target, { target: shipRef(target), name: command.name, by, ...range });

  if (command.attack !== undefined) {
    const modifiers = [{ label: "attackBonus", value: command.attack }];
    const assault = ship ? { ship, facing: facingShown(ship, target) ?? "beam" } : undefined;
    const attack = { modifiers, ...hullDefence(play, target, assault), threat: null, confirms: true };
    if (!rollAttack(play, ship ?? target, target, attack).hit) return;
  }
  const full = rollDamage(play, target, { unit: "hitPoints", formula: command.damage });
  const dc = command.dc ?? (command.spellLevel === undefined ? null : minimumSpellDC(command.spellLevel));
  const hitPoints = dc !== null && shipSaves(play, target, dc, command.save) ? Math.floor(full / 2) : full;

  const source = { name: command.name };
  if (command.part === undefined) damageHull(play, target, { points: hullPoints(hitPoints), source });
  else damagePart(play, target, command.part, hitPoints);
  if (command.fire) suffer(play, target, "fire", source);
}
