import type { CommandOf } from "../../battle/commands.ts";
import type { PersonalAttack } from "../../battle/deck/state.ts";
import { refusal } from "../../battle/refusal.ts";
import { aimed, type Call, type Order, type OrderBook } from "../order-book.ts";
import { type Cast, castOf } from "./cast.ts";
import { attackForm, crossingForm, readyForm } from "./forms.ts";
import { attackRuling, needsDistance } from "./panel.ts";

function cast(order: (call: Call, cast: Cast) => Order): OrderBook[string] {
  return (call) => {
    const found = castOf(call.look, call.ship, call.selection);
    return found ? order(call, found) : refusal("notYourFighter");
  };
}

function attackCommand(
  { fighter: { ship, who }, mark, target }: Cast,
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
  const { name, damage, bonus, dc, save, range, fire } = attack;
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
  };
}

export const DECK_ORDERS: OrderBook = {
  strike: cast(({ look, data, modified }, found) => {
    const attack = found.fighter.person?.attacks[data.attack ?? ""] ?? null;
    const command = attackCommand(found, data.attack, attack);
    if (!command) return refusal("noMark");
    const several = found.mark?.person && (attack?.marks ?? 1) > 1;
    const asks = modified || several || needsDistance(attackRuling(look, found, attack));
    return asks ? attackForm(look, found, command, attack?.name ?? look.say("Deck.melee")) : command;
  }),
  ready: cast(({ look, modified }, { fighter: { ship, who, person } }) => {
    const command = { type: "ready", ship, who } as const;
    const ranged = Object.values(person?.attacks ?? {}).some(({ range }) => range > 0);
    return modified || !ranged ? readyForm(look, command) : command;
  }),
  grant: cast((_, { fighter: { ship, who } }) => ({ type: "grant", ship, who })),
  cross: cast(({ look }, found) => crossingForm(look, found)),
  beginFight: ({ ship }) => ({ type: "beginFight", ship: ship.id }),
  endFight: ({ ship }) => ({ type: "endFight", ship: ship.id }),
  surrender: ({ ship }) => ({ type: "surrender", ship: ship.id }),
  takePrize: aimed(({ ship }, target) => ({ type: "takePrize", ship: ship.id, target: target.id })),
};
