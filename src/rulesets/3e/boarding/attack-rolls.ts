// The dice of a character's attack.
import { diceOf, record } from "../../../engine/context.ts";
import { rollD20, succeeds, sum } from "../../../engine/dice/d20.ts";
import { rollFormula } from "../../../engine/dice/formula.ts";
import { type EventDetails, vesselRef } from "../../../engine/events.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import { publicName } from "../../../engine/viewer.ts";
import { type Hit, type TypedDamage, wound } from "../crew/casualties.ts";
import type { Fighter } from "../crew/fighters.ts";
import { blastShip, damageTypeOf, isBlast, woundWithSave } from "../damage/blasts.ts";
import { personalDefence, rollAttack, rollDamage } from "../rolls/attacks.ts";
import { modifiersFor } from "../rolls/modifiers.ts";
import type { Crewman, ShipCommandContext } from "../state/ship-rules.ts";
import { CLEAR_LINE, lineBetween } from "../terrain/line-of-fire.ts";

/** How many hands can get at one person, and how many can come to blows at all on a deck. */
const SURROUNDING = 4;
const WIDEST_FRONT = 20;

/** Every mark named is struck, and groups give up hands for the places that are left. */
function victimsAmong(marks: readonly Fighter[], places: number): [Fighter, Crewman[]][] {
  let spare = places - marks.length;
  return marks.map((mark) => {
    const victims = mark.crew.slice(0, 1 + spare);
    spare -= victims.length - 1;
    return [mark, victims];
  });
}

/** An attack roll is made against each victim; a natural 20 threatens double damage. A spell's damage is rolled once. */
export function strikeWith(
  context: ShipCommandContext,
  { home, aboard, crew: [by] }: Fighter,
  attack: PersonalAttack,
  marks: Fighter[],
  situational: number,
): void {
  const { bonus, dc, save, onSave, damage: formula } = attack;
  let shared: TypedDamage[] | undefined;
  for (const [mark, victims] of victimsAmong(marks, attack.marks)) {
    const line =
      attack.range > 0 && aboard.id !== mark.aboard.id
        ? lineBetween(context.battle, aboard, mark.aboard)
        : CLEAR_LINE;
    const roll = (times = 1): TypedDamage[] => [
      {
        type: damageTypeOf(attack),
        total: rollDamage(context, mark.home, { unit: "hitPoints", formula, times, by: home }),
      },
    ];
    const blows = victims.flatMap((victim): Hit[] => {
      if (bonus === null) return [{ victim, damage: (shared ??= roll()) }];
      const base = [{ label: "attackBonus", value: bonus }];
      const modifiers = modifiersFor(context, aboard, { kind: "strike", base, by, line, situational });
      const defence = personalDefence(context, mark.aboard, victim.armourClass, line);
      const terms = { ...defence, modifiers, threat: 20, confirms: true };
      const { hit, critical } = rollAttack(context, home, mark.home, terms);
      return hit ? [{ victim, damage: roll(critical ? 2 : 1) }] : [];
    });
    woundWithSave(context, mark.home, blows, attack);
  }
  if (!isBlast(attack)) return;
  const blast = {
    name: publicName(home, attack.name),
    damage: shared ?? 0,
    dc,
    save,
    onSave,
    fire: attack.fire,
  };
  for (const deck of new Set(marks.map((mark) => mark.aboard))) blastShip(context, deck, blast);
}

/** Each hand who can get at the mark attacks once, with no criticals. Blows go to one victim until they drop. */
export function swarm(
  context: ShipCommandContext,
  { home, aboard, crew }: Fighter,
  mark: Fighter,
  situational: number,
): void {
  const { defence } = personalDefence(context, mark.aboard, mark.crew[0].armourClass, CLEAR_LINE);
  const bonus = sum(modifiersFor(context, aboard, { kind: "strike", situational }));
  const wounds = mark.crew.map((victim) => ({ victim, damage: 0 }));
  const blows: EventDetails["melee"]["blows"] = [];
  const dice = diceOf(context, home);
  const able = crew.filter(({ fallen }) => !fallen);
  for (const { baseAttack } of able.slice(0, Math.min(WIDEST_FRONT, SURROUNDING * mark.crew.length))) {
    const standing = wounds.find(({ victim, damage }) => damage < victim.hitPoints);
    if (!standing) break;
    const roll = rollD20(baseAttack + bonus, dice, "attack");
    const damage = succeeds(roll, defence) ? rollFormula(home.hands.damage, dice, "damage") : null;
    standing.damage += Math.max(0, damage?.total ?? 0);
    blows.push({ roll, damage });
  }
  record(context, "melee", home, { target: vesselRef(mark.home), defence, blows });
  wound(
    context,
    mark.home,
    wounds.filter(({ damage }) => damage > 0),
  );
}
