import type { CommandOf } from "../../../../engine/command.ts";
import { refusal } from "../../../../engine/refusal.ts";
import type { PersonalAttack } from "../../../../engine/state/person.ts";
import type { ClickResult } from "../../../../ui/clicks.ts";
import { isBlast } from "../../damage/blasts.ts";
import { fireOptions } from "../common/selection.ts";
import { aimed, type ShipClick, type ShipClicks } from "../common/targets.ts";
import { attackForm, crossingForm, readyForm } from "./forms.ts";
import { heroChoice, useClick } from "./heroes.ts";
import { attackRuling, needsDistance } from "./panel.ts";
import { type AttackerAndTarget, attackerAndTarget } from "./selection.ts";

function withFighter(order: (click: ShipClick, pair: AttackerAndTarget) => ClickResult): ShipClicks[string] {
  return (click) => {
    const found = attackerAndTarget(click.context, click.ship, click.selection);
    return found ? order(click, found) : refusal("notYourFighter");
  };
}

function attackCommand(
  { fighter: { ship, who }, mark, target }: AttackerAndTarget,
  id: string | undefined,
  attack: PersonalAttack | null,
): CommandOf<"strike" | "harm"> | null {
  if (mark)
    return {
      type: "strike",
      ship,
      who,
      attack: id || undefined,
      marks: [{ ship: mark.ship, who: mark.who }],
    };
  if (!target || !attack) return null;
  const { name, damage, bonus, dc, save, range, fire, damageType, onSave } = attack;
  return {
    type: "harm",
    ship,
    person: who,
    target: target.id,
    name,
    damage,
    attack: bonus ?? undefined,
    dc: dc ?? undefined,
    save,
    range,
    fire,
    ...(damageType && { damageType }),
    ...(onSave !== "half" && { onSave }),
    ...(isBlast(attack) && { marks: attack.marks }),
  };
}

export const BOARDING_CLICKS: ShipClicks = {
  strike: withFighter(({ context, data, modified }, found) => {
    const attack = found.fighter.person?.attacks[data.attack ?? ""] ?? null;
    const command = attackCommand(found, data.attack, attack);
    if (!command) return refusal("noMark");
    const several = found.mark?.person && (attack?.marks ?? 1) > 1;
    const asks = modified || several || needsDistance(attackRuling(context, found, attack));
    return asks ? attackForm(context, found, command, attack?.name ?? context.t("Deck.melee")) : command;
  }),
  use: withFighter(({ context, selection, data: { attack = "" }, modified }, found) => {
    const hero = heroChoice(context, found, selection);
    return hero ? useClick(context, hero, attack, modified) : refusal("noHeroes");
  }),
  leadGun: withFighter(({ context, selection, data: { attack: weapon = "" } }, { fighter, target }) => {
    const { ship, who, home } = fighter;
    if (!target) return refusal("noTarget");
    return {
      type: "leadGun",
      ship,
      who,
      weapon,
      target: target.id,
      ...fireOptions(context, home, selection),
    };
  }),
  ready: withFighter(({ context, modified }, { fighter: { ship, who, person } }) => {
    const command = { type: "ready", ship, who } as const;
    const ranged = Object.values(person?.attacks ?? {}).some(({ range }) => range > 0);
    return modified || !ranged ? readyForm(context, command) : command;
  }),
  grant: withFighter((_, { fighter: { ship, who } }) => ({ type: "grant", ship, who })),
  cross: withFighter(({ context }, found) => crossingForm(context, found)),
  beginFight: ({ ship }) => ({ type: "beginFight", ship: ship.id }),
  endFight: ({ ship }) => ({ type: "endFight", ship: ship.id }),
  takePrize: aimed(({ ship }, target) => ({ type: "takePrize", ship: ship.id, target: target.id })),
};
