// A person's own attacks and spells as buttons, with the house rule for heroes.
import { sumBy } from "es-toolkit";
import type { CommandOf } from "../../../../engine/command.ts";
import { sum } from "../../../../engine/dice/d20.ts";
import { isRefusal } from "../../../../engine/refusal.ts";
import type { PersonalAttack } from "../../../../engine/state/person.ts";
import { areEnemies } from "../../../../engine/state/vessel.ts";
import { knowsFigures } from "../../../../engine/viewer.ts";
import type { ClickResult } from "../../../../ui/clicks.ts";
import { diceGroup, field, type Field, number, typedDice } from "../../../../ui/forms/form.ts";
import { blockedBy, counted, joined, percent, signed } from "../../../../ui/i18n.ts";
import { WITHIN_HEX_FEET } from "../../boarding/reach.ts";
import { officerNamed } from "../../crew-actions/officers.ts";
import { needsSlot, slotsFor, upcastDamage } from "../../crew/slots.ts";
import { bearingBetween } from "../../gunnery/bearing.ts";
import { gunsOf } from "../../gunnery/guns.ts";
import { oddsOf } from "../../gunnery/odds.ts";
import { aimAnotherGun } from "../../heroes/guns.ts";
import { spreads } from "../../heroes/marks.ts";
import { bonusOf, oddsOfUse, typicalWorth } from "../../heroes/odds.ts";
import { planUse, type Use } from "../../heroes/plan.ts";
import { type Hero, hexesOfRange, isHero } from "../../heroes/reach.ts";
import { hurtAboard } from "../../heroes/support.ts";
import type { ShipViewContext } from "../common/context.ts";
import { declaredRange, fireOptions, type ShipSelection } from "../common/selection.ts";
import { type AttackerAndTarget, THE_SHIP } from "./selection.ts";

/** One thing that a character can do. */
export interface AttackButton {
  order: "strike" | "use" | "leadGun";
  /** The attack's, or the weapon's. */
  id: string;
  icon: string;
  name: string;
  detail: string;
  blocked: string;
  /** What it can be expected to gain, in hull points, from nothing that the viewer may not know. */
  gain: number;
}

export interface HeroChoice extends AttackerAndTarget {
  fighter: Hero;
  selection: ShipSelection;
}

/** Null unless the house rule is on and someone named is to act. */
export function heroChoice(
  { battle }: ShipViewContext,
  pair: AttackerAndTarget,
  selection: ShipSelection,
): HeroChoice | null {
  const { fighter } = pair;
  return battle.options.heroes && isHero(fighter) ? { ...pair, fighter, selection } : null;
}

const ICONS: Record<PersonalAttack["kind"], string> = {
  attack: "wand-sparkles",
  healing: "heart-pulse",
  aid: "hands-praying",
  teleport: "person-through-window",
  help: "hat-wizard",
};
/** A teleport and help are seldom wanted, so they rank below the crew actions. */
const GAINS = { healing: 1, aid: 0.4, teleport: -2, help: -3, leadGun: 2 };

/** The command that one click would send. Healing and aid go to the ship's own people, unless a friend is picked. */
function useCommand(context: ShipViewContext, choice: HeroChoice, id: string): CommandOf<"use"> {
  const { fighter, mark, target, selection } = choice;
  const { kind } = fighter.person.attacks[id] ?? {};
  const command = { type: "use", ship: fighter.ship, who: fighter.who, attack: id } as const;
  const isFriendly = kind === "healing" || kind === "aid";
  const aimed = kind === "attack" && mark ? mark.home : target;
  if (!aimed || (isFriendly && areEnemies(fighter.home, aimed))) return command;
  const deck = kind === "attack" && mark ? mark.aboard : aimed;
  const isMeasured = deck.id === fighter.aboard.id || bearingBetween(context.rules, fighter.aboard, deck);
  const feet = declaredRange(context, fighter.aboard, selection) * context.rules.hexFeet || WITHIN_HEX_FEET;
  const atShip = { ...command, target: aimed.id, ...(!isMeasured && { distance: feet }) };
  if (kind !== "attack") return atShip;
  if (!mark) return selection.mark === THE_SHIP ? { ...atShip, at: "hull" } : atShip;
  return !mark.person && mark.post in aimed.weapons
    ? { ...atShip, weapon: mark.post }
    : { ...atShip, person: mark.who };
}

function reachText(context: ShipViewContext, { person }: Hero, { range, longRange }: PersonalAttack): string {
  const { t } = context;
  const [hexes = 0, long = 0] = [range, longRange].map((feet) => hexesOfRange(context, person, feet));
  if (long > hexes)
    return hexes > 0
      ? t("Heroes.longReach", { hexes: counted(t, "Count.hexes", hexes), long })
      : t("Heroes.onlyLongReach", { hexes: counted(t, "Count.hexes", long) });
  return hexes > 0 ? counted(t, "Count.hexes", hexes) : range > 0 ? t("Heroes.feet", { range }) : "";
}

function stockText({ t }: ShipViewContext, { person }: Hero, attack: PersonalAttack): string {
  if (!needsSlot(attack)) return attack.uses === null ? "" : t("Heroes.usesLeft", { count: attack.uses });
  const left = sumBy(slotsFor(person, attack), ([, { value }]) => value);
  return counted(t, "Heroes.slotsLeft", left, { level: attack.spellLevel ?? 0 });
}

/** The chance is given only to those who know the target's figures. Others get the bonus or the DC. */
function oddsText(context: ShipViewContext, attack: PersonalAttack, use: Use | null): string {
  const { t, viewer } = context;
  const isKnown =
    use &&
    [use.marks.deck, ...use.marks.chosen.map(({ home }) => home)].every((ship) => knowsFigures(viewer, ship));
  const odds = isKnown ? oddsOfUse(context, use) : null;
  const chance = odds && odds.chance !== null && percent(t, odds.chance);
  if (attack.bonus !== null)
    return chance ? t("Heroes.toHit", { chance }) : signed(use ? bonusOf(context, use) : attack.bonus);
  return joined([
    attack.dc !== null && t("Card.trial", { test: t(`Test.${attack.save}`), dc: attack.dc }),
    chance && t("Heroes.fail", { chance }),
    spreads(attack) && !!odds?.caught && t("Heroes.catches", { count: odds.caught }),
  ]);
}

function effectText(context: ShipViewContext, attack: PersonalAttack, use: Use | null): string {
  const { t } = context;
  const { kind, damageType, bonus } = attack;
  const { damage, count } = use ?? attack;
  if (kind === "healing") return t("Heroes.heals", { damage });
  if (kind === "aid") return t("Heroes.aids", { bonus: signed(bonus ?? 0) });
  if (kind !== "attack") return t(`AttackKind.${kind}`);
  const dealt = damageType ? `${damage} ${t(`DamageType.${damageType}`)}` : damage;
  return joined([oddsText(context, attack, use), count > 1 ? `${count} × ${dealt}` : dealt]);
}

function useButton(
  context: ShipViewContext,
  choice: HeroChoice,
  id: string,
  attack: PersonalAttack,
): AttackButton {
  const plan = planUse(context, useCommand(context, choice, id));
  const use = isRefusal(plan) ? null : plan;
  const { kind, name, range, spellLevel } = attack;
  const weaponIcon = range > 0 ? "bullseye" : "hand-fist";
  return {
    order: "use",
    id,
    name,
    icon: kind === "attack" && spellLevel === null ? weaponIcon : ICONS[kind],
    detail: joined([
      effectText(context, attack, use),
      reachText(context, choice.fighter, attack),
      stockText(context, choice.fighter, attack),
    ]),
    blocked: blockedBy(context.t, plan),
    gain: !use ? 0 : kind === "attack" ? typicalWorth(context, use) : GAINS[kind],
  };
}

/** The other weapons that a gunner could lead now. */
function gunButtons(context: ShipViewContext, { fighter, target, selection }: HeroChoice): AttackButton[] {
  const { t, battle, viewer } = context;
  const { home, who, post } = fighter;
  const officer = officerNamed(battle, home, who);
  if (!target || isRefusal(officer) || !(post in home.weapons)) return [];
  return gunsOf(context, home).flatMap((gun) => {
    const shot = aimAnotherGun(context, home, officer, gun, target, fireOptions(context, home, selection));
    if (isRefusal(shot)) return [];
    const odds = knowsFigures(viewer, target)
      ? t("Heroes.toHit", { chance: percent(t, oddsOf(context, home, shot).hit) })
      : signed(sum(shot.toHit));
    return {
      order: "leadGun",
      id: gun.id,
      icon: "crosshairs",
      name: t("Panel.fireWeapon", { weapon: gun.weapon.name }),
      detail: joined([odds, t("Heroes.asLeader")]),
      blocked: "",
      gain: GAINS.leadGun,
    };
  });
}

/** Those that can be used come first. */
export function heroButtons(context: ShipViewContext, choice: HeroChoice): AttackButton[] {
  const own = Object.entries(choice.fighter.person.attacks).map(([id, attack]) =>
    useButton(context, choice, id, attack),
  );
  return [...gunButtons(context, choice), ...own.sort((a, b) => Number(!!a.blocked) - Number(!!b.blocked))];
}

/** A higher slot is offered where it would do more, or when everything is asked for. */
function slotField({ t }: ShipViewContext, { hero, attack }: Use, asksAll: boolean): Field[] {
  const left = slotsFor(hero.person, attack).filter(([, { value }]) => value > 0);
  if (left.length < 2 || !(asksAll || attack.upcast || attack.upcastCount > 0 || attack.kind === "help"))
    return [];
  const choices = left.map(([key, { level, value }], index) => {
    const higherBy = level - (attack.spellLevel ?? 0);
    const count = attack.count + higherBy * attack.upcastCount;
    const damage = upcastDamage(attack, higherBy);
    const effect = (attack.upcast || attack.upcastCount > 0) && (count > 1 ? `${count} × ${damage}` : damage);
    return {
      value: key,
      label: joined([t("Heroes.slotChoice", { level, left: value }), effect]),
      selected: index === 0,
    };
  });
  return [field(t, "slot", "select", { choices })];
}

function patientField(
  { t, battle, viewer }: ShipViewContext,
  { hero, attack, marks }: Use,
  target = hero.ship,
): Field[] {
  const home = battle.ships[target];
  if (attack.kind !== "healing" || !home || !knowsFigures(viewer, home)) return [];
  const patients = hurtAboard(battle, home, marks.deck).map(({ id, name, hitPoints }) => ({
    value: id,
    label: joined([name, t("Sheet.hitPoints", hitPoints)]),
  }));
  if (home.crew.lost > 0 && home.id === marks.deck.id)
    patients.push({ value: "post:deck", label: t("Heroes.fallenHands", { count: home.crew.lost }) });
  const choices = patients.map((one, index) => ({ ...one, selected: index === 0 }));
  return choices.length > 1 ? [field(t, "patient", "select", { choices })] : [];
}

/** One click sends the command, unless there is a slot or a patient to choose. A `modified` click also asks for dice. */
export function useClick(
  context: ShipViewContext,
  choice: HeroChoice,
  id: string,
  modified: boolean,
): ClickResult {
  const { t, viewer } = context;
  const command = useCommand(context, choice, id);
  const use = planUse(context, command);
  // The GM may still override a refusal, and may need the form to say how far apart the ships are.
  if (isRefusal(use) && !modified) return command;
  const picks = isRefusal(use)
    ? []
    : [...slotField(context, use, modified), ...patientField(context, use, command.target)];
  if (picks.length === 0 && !modified) return command;
  const situation = [
    field(t, "modifier", "number", { placeholder: "0" }),
    ...(viewer.gm ? [field(t, "distance", "number")] : []),
  ];
  return {
    title: choice.fighter.person.attacks[id]?.name ?? "",
    submit: t("Heroes.use"),
    groups: [
      { legend: choice.fighter.person.name, fields: [...picks, ...(modified ? situation : [])] },
      ...(modified ? [diceGroup(t, ["attack", "confirmation", "damage", "save"])] : []),
    ],
    command: (answers) => ({
      ...command,
      slot: answers.slot,
      person: answers.patient ?? command.person,
      ...(modified && {
        modifier: number(answers.modifier),
        distance: number(answers.distance) ?? command.distance,
        dice: typedDice(answers),
      }),
    }),
  };
}
