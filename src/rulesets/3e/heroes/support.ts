// What people use their spells for, other than to attack: healing, aid, a teleport, or help that the GM rules on.
import { record } from "../../../engine/context.ts";
import { highestRoll } from "../../../engine/dice/formula.ts";
import { crewRef } from "../../../engine/events.ts";
import { type Refusal, refusal } from "../../../engine/refusal.ts";
import { type Battle, isUnderWay } from "../../../engine/state/battle.ts";
import { type Person, type PersonalAttack, restore } from "../../../engine/state/person.ts";
import { areEnemies, namedCrewOf } from "../../../engine/state/vessel.ts";
import { crossOver } from "../boarding/crossing.ts";
import { offerHelp } from "../crew-actions/help.ts";
import { postHeldBy, postOf } from "../crew/posts.ts";
import { addLastingBoost, boostsOn } from "../rolls/boosts.ts";
import { capabilityRefusal } from "../state/lookup.ts";
import type { ShipCommandContext, ShipContext } from "../state/ship-rules.ts";
import type { Ship } from "../state/ship.ts";
import type { Hero } from "./reach.ts";

/** How many of the ship's turns aid lasts for, if it costs a slot or a use. Free aid lasts for one. */
const AID_TURNS = 3;

export interface Support {
  hero: Hero;
  attack: PersonalAttack;
  damage: string;
  /** The ship that was named, and the one on which it lands. They differ for a patient in a boarding party. */
  target: Ship;
  deck: Ship;
  /** Someone named, or `post:` and a post for the nameless. Left out, it is whoever is worst hurt. */
  patient: string | undefined;
}

function deckOf({ ships }: Battle, home: Ship, personId: string): Ship {
  return ships[home.posts[postHeldBy(home, personId) ?? ""]?.aboard ?? ""] ?? home;
}

/** With nobody named, healers tend their shipmates on the deck where they stand. */
export function patientDeck(
  battle: Battle,
  hero: Hero,
  { kind }: PersonalAttack,
  target: Ship,
  patient?: string,
): Ship {
  if (kind !== "healing") return target;
  if (patient !== undefined) return deckOf(battle, target, patient);
  return target.id === hero.home.id ? hero.aboard : target;
}

/** A ship's named people on one deck whom healing would help, the worst hurt first. */
export function hurtAboard(battle: Battle, home: Ship, deck: Ship): Person[] {
  const share = ({ hitPoints }: Person): number => hitPoints.value / hitPoints.max;
  return namedCrewOf(home)
    .flatMap((id) => battle.people[id] ?? [])
    .filter(
      (one) => share(one) < 1 && one.incapacity !== "dead" && deckOf(battle, home, one.id).id === deck.id,
    )
    .sort((a, b) => share(a) - share(b));
}

function isForHands(patient: string | undefined): boolean {
  return patient?.startsWith("post:") ?? false;
}

function patientsOf(battle: Battle, { attack, target, deck, patient }: Support): Person[] {
  if (isForHands(patient)) return [];
  return hurtAboard(battle, target, deck)
    .sort((a, b) => Number(b.id === patient) - Number(a.id === patient))
    .slice(0, attack.marks);
}

function healingRefusal(battle: Battle, support: Support): Refusal | null {
  const { attack, damage, target, deck, patient } = support;
  const [first] = patientsOf(battle, support);
  if (patient !== undefined && !isForHands(patient)) {
    const person = postHeldBy(target, patient) && battle.people[patient];
    if (!person) return refusal("notAboard", { ship: target.name });
    return first?.id === patient
      ? null
      : refusal(person.incapacity === "dead" ? "pastHealing" : "unhurt", { name: person.name });
  }
  if (first) return null;
  if (target.crew.lost === 0 || deck.id !== target.id) return refusal("nobodyHurt", { ship: deck.name });
  const { hitPoints } = target.hands;
  return highestRoll(damage) < hitPoints
    ? refusal("tooLittleHealing", { attack: attack.name, hitPoints })
    : null;
}

export function supportRefusal({ battle }: ShipContext, support: Support): Refusal | null {
  const { hero, attack, target } = support;
  const values = { ship: target.name };
  if (attack.kind === "help") return null;
  if (attack.kind === "teleport")
    return target.id === hero.aboard.id
      ? refusal("chooseDestination")
      : capabilityRefusal(target, "carryCrew");
  if (areEnemies(hero.home, target)) return refusal("friendsOnly", { attack: attack.name });
  if (attack.kind === "healing") return healingRefusal(battle, support);
  if (!target.slot || !isUnderWay(battle)) return refusal("notInBattle", values);
  return boostsOn(target, "attack").some(({ value }) => value >= (attack.bonus ?? 0))
    ? refusal("inEffect")
    : null;
}

function healPerson(context: ShipCommandContext, home: Ship, person: Person, amount: number): void {
  const gained = restore(person, amount);
  const who = crewRef(home, postHeldBy(home, person.id) ?? "deck", person);
  record(context, "healed", home, { who, gained, left: person.hitPoints.value });
}

/** Each of its marks gets the whole amount. Those that no named person needs go to the nameless. */
export function heal(context: ShipCommandContext, support: Support, amount: number): void {
  const { attack, target, deck } = support;
  const patients = patientsOf(context.battle, support);
  for (const person of patients) healPerson(context, target, person, amount);
  const spare = attack.marks - patients.length;
  if (spare === 0 || target.crew.lost === 0 || deck.id !== target.id) return;
  const hands = Math.min(target.crew.lost, spare * Math.floor(amount / target.hands.hitPoints));
  target.crew.lost -= hands;
  postOf(target, "deck").hands += hands;
  record(context, "revived", target, { hands });
}

/** Carries out aid, a teleport or help, which roll nothing. */
export function giveSupport(context: ShipCommandContext, { hero, attack, target }: Support): void {
  const { battle } = context;
  const { kind, name, bonus, spellLevel, uses } = attack;
  if (kind === "teleport") return crossOver(context, hero.home, [hero], target, { teleport: true });
  if (kind === "help")
    return offerHelp(context, hero.home, {
      who: hero.who,
      name,
      effect: "attack",
      amount: 0,
      turns: 1,
      target: target.id,
    });
  const turns = spellLevel || uses !== null ? AID_TURNS : 1;
  addLastingBoost(battle, target, { kind: "attack", value: bonus ?? 0, name }, turns);
}
