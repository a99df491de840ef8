// Plays the sample for a party of five, and reports how often each hero has a turn worth taking and what each deals.
import { sumBy } from "es-toolkit";
import { applyCommand } from "../../src/engine/apply-command.ts";
import type { Command } from "../../src/engine/command.ts";
import { seededDice } from "../../src/engine/dice/seeded.ts";
import type { BattleEvent } from "../../src/engine/events.ts";
import { isRefusal } from "../../src/engine/refusal.ts";
import type { Battle } from "../../src/engine/state/battle.ts";
import { namedCrewOf } from "../../src/engine/state/vessel.ts";
import { sidesLeft } from "../../src/engine/status.ts";
import { GM } from "../../src/engine/viewer.ts";
import { MOST_ROUNDS } from "../../src/forecast/tally.ts";
import { BATTLE_FILES } from "../../src/formats/battle-files.ts";
import { hexesBetween } from "../../src/rulesets/3e/autopilot/enemy-estimate.ts";
import { crewAttempt } from "../../src/rulesets/3e/crew-actions/crew-action.ts";
import { hasActed, type Officer, officerNamed } from "../../src/rulesets/3e/crew-actions/officers.ts";
import { layBonus } from "../../src/rulesets/3e/crew-actions/rules.ts";
import { takeAim } from "../../src/rulesets/3e/gunnery/aim.ts";
import { WITHIN_HEX } from "../../src/rulesets/3e/gunnery/bearing.ts";
import { gunsOf } from "../../src/rulesets/3e/gunnery/guns.ts";
import { aimAnotherGun } from "../../src/rulesets/3e/heroes/guns.ts";
import { useRefusal } from "../../src/rulesets/3e/heroes/use.ts";
import type { CrewActionKind } from "../../src/rulesets/3e/state/crew-actions.ts";
import { combatants, isOpenEnemy, isOut } from "../../src/rulesets/3e/state/lookup.ts";
import type { Gun, ShipContext } from "../../src/rulesets/3e/state/ship-rules.ts";
import type { Ship } from "../../src/rulesets/3e/state/ship.ts";
import { classic } from "../../src/rulesets/classic/ruleset.ts";
import { AUTOPILOTS } from "../../src/rulesets/autopilots.ts";
import { readLibrary } from "../packs/library.ts";

const PARTY_SHIP = "squidship";
const NEAR_HEXES = 6;
const LEAST_BONUS = 2;
const OTHERS = { weapons: "the hands' weapons", rest: "rams, fires and boarders" };

/** A crew action counts only where it adds enough to a weapon's attack or to the ship's defence. */
function hasCrewAction(context: ShipContext, ship: Ship, officer: Officer, enemy: Ship): boolean {
  const allows = (action: CrewActionKind, post?: string): boolean =>
    !isRefusal(crewAttempt(context, ship, officer, { action, post }, null));
  const isFar = ({ profile }: Gun): boolean =>
    context.rules.rangePenalty(profile, hexesBetween(ship, enemy)).value <= -LEAST_BONUS;
  return (
    allows("evade") ||
    allows("tend") ||
    (allows("lay") && layBonus(officer) >= LEAST_BONUS) ||
    gunsOf(context, ship).some((gun) => allows("command", gun.id) || (isFar(gun) && allows("range", gun.id)))
  );
}

function hasShot(context: ShipContext, ship: Ship, officer: Officer, enemy: Ship): boolean {
  const orders = { declared: WITHIN_HEX };
  return gunsOf(context, ship).some(
    (gun) =>
      !isRefusal(
        gun.id === officer.post
          ? takeAim(context, ship, gun, enemy, orders)
          : aimAnotherGun(context, ship, officer, gun, enemy, orders),
      ),
  );
}

/** Whether the rules let someone attack, heal or move a roll by 2 or more at this moment. */
function hasAction(context: ShipContext, ship: Ship, who: string, enemies: Ship[]): boolean {
  const officer = officerNamed(context.battle, ship, who);
  const hasOwn = Object.entries(context.battle.people[who]?.attacks ?? {}).some(
    ([attack, { kind, bonus }]) => {
      const allows = (target?: string): boolean =>
        !useRefusal(context, { ship: ship.id, who, attack, target });
      if (kind === "attack") return allows() || enemies.some(({ id }) => allows(id));
      return (kind === "healing" || (kind === "aid" && (bonus ?? 0) >= LEAST_BONUS)) && allows();
    },
  );
  if (hasOwn || isRefusal(officer)) return hasOwn;
  return enemies.some(
    (enemy) =>
      hasCrewAction(context, ship, officer, enemy) ||
      (!hasActed(ship, officer) && hasShot(context, ship, officer, enemy)),
  );
}

function dealer({ ships }: Battle, command: Command): string {
  if (!("ship" in command) || command.ship !== PARTY_SHIP) return OTHERS.rest;
  if (command.type === "use" || command.type === "leadGun") return command.who;
  if (command.type !== "fire") return OTHERS.rest;
  return ships[PARTY_SHIP]?.posts[command.weapon]?.named[0] ?? OTHERS.weapons;
}

interface Figures {
  /** The rounds with an enemy near in which they had such an action, and those in which they were down. */
  able: number;
  down: number;
  hull: number;
  felled: number;
}

function credit(figures: Figures, events: readonly BattleEvent[]): void {
  for (const event of events.filter(({ ship }) => ship.id !== PARTY_SHIP)) {
    if (event.type === "hull") figures.hull += Math.max(0, event.before - event.after.value);
    if (event.type === "wound" && event.left <= 0) figures.felled++;
  }
}

function heroesReport(runs: number, heroes: boolean): string {
  const file = readLibrary(".").battles.get("party");
  if (!file) throw new Error("The sample `party` is missing.");
  const opening = BATTLE_FILES.opening({ ...file, options: { ...file.options, heroes } }).battle;
  const party = namedCrewOf(opening.ships[PARTY_SHIP] as Ship);
  const all = new Map(
    [...party, ...Object.values(OTHERS)].map((id) => [id, { able: 0, down: 0, hull: 0, felled: 0 }]),
  );
  const figuresOf = (id: string): Figures => all.get(id) as Figures;
  let [near, won] = [0, 0];
  for (let run = 1; run <= runs; run++) {
    const battle = { ...structuredClone(opening), selfFlying: Object.keys(opening.ships) };
    const [context, dice] = [{ battle, rules: classic, viewer: GM }, seededDice(run)];
    const ship = battle.ships[PARTY_SHIP] as Ship;
    const [nearRounds, able, down] = [new Set<number>(), new Set<string>(), new Set<string>()];
    const look = (): void => {
      const { round, active } = battle.order;
      const enemies = combatants(battle).filter((other) => isOpenEnemy(ship, other));
      if (
        active !== PARTY_SHIP ||
        isOut(ship) ||
        !enemies.some((one) => hexesBetween(ship, one) <= NEAR_HEXES)
      )
        return;
      // A round counts if an enemy is near as the ship's turn begins, before anyone has acted.
      if (!nearRounds.has(round) && (ship.slot?.turn.move.begun || ship.slot?.turn.busyPeople.length)) return;
      nearRounds.add(round);
      for (const who of party) {
        if (hasAction(context, ship, who, enemies)) able.add(`${round} ${who}`);
        else if ((battle.people[who]?.hitPoints.value ?? 0) <= 0) down.add(`${round} ${who}`);
      }
    };
    applyCommand(context, { type: "start" }, dice);
    while (battle.order.round < MOST_ROUNDS && sidesLeft(context).length > 1) {
      look();
      for (const command of AUTOPILOTS.nextTurn(context)) {
        credit(figuresOf(dealer(battle, command)), applyCommand(context, command, dice));
        look();
      }
    }
    near += nearRounds.size;
    won += Number(!isOut(ship) && sidesLeft(context).length === 1);
    for (const key of able) figuresOf(key.replace(/^\d+ /, "")).able++;
    for (const key of down) if (!able.has(key)) figuresOf(key.replace(/^\d+ /, "")).down++;
  }
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  const total = (key: keyof Figures): number => sumBy([...all.values()], (figures) => figures[key]);
  return [
    `A party of five, heroes ${heroes ? "on" : "off"}: wins ${share(won, runs)} of ${runs} battles, with an enemy near in ${near} rounds`,
    ...[...all].map(([id, { able, down, hull, felled }]) => {
      const turns = party.includes(id)
        ? `has an action in ${share(able, near)} (down in ${share(down, near)}), `
        : "";
      return `  ${id}: ${turns}${share(hull, total("hull"))} of hull damage, ${share(felled, total("felled"))} of those felled`;
    }),
  ].join("\n");
}

export default function printHeroes(): void {
  for (const heroes of [true, false]) console.log(heroesReport(200, heroes));
}
