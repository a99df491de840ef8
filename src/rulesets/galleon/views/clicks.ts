import { isRefusal, refusal } from "../../../engine/refusal.ts";
import { toggleSelfFlying } from "../../../ui/autopilot.ts";
import type { Click, ClickResult } from "../../../ui/clicks.ts";
import { confirmation } from "../../../ui/forms/confirmation.ts";
import type { ViewContext } from "../../../ui/i18n.ts";
import type { CrewAction } from "../combat-state.ts";
import { postFor } from "../crew.ts";
import { isInBattle, phaseOf } from "../lookup.ts";
import { type Compartment, compartment } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { carryOutForm, damageForm, moduleForm, postForm, refitForm } from "./forms.ts";
import { shotWith } from "./offers.ts";
import { chosenEnemy } from "./selection.ts";
import { visibleEnemies } from "./summary.ts";

/** A click on one galleon's panel. */
interface PanelClick extends Click {
  context: ViewContext;
  ship: Galleon;
}

function onModule(
  order: (call: PanelClick, part: Compartment) => ClickResult,
): (call: PanelClick) => ClickResult {
  return (call) => {
    const part = compartment(call.ship, call.data.module ?? "");
    return isRefusal(part) ? part : order(call, part);
  };
}

const CLICKS: Record<string, (call: PanelClick) => ClickResult> = {
  declare: ({ ship, data: { actions = "[]" } }) => ({
    type: "declare",
    ship: ship.id,
    actions: JSON.parse(actions) as CrewAction[],
  }),
  withdraw: ({ ship, data }) => ({ type: "withdraw", ship: ship.id, action: Number(data.step) }),
  ready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id }),
  unready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id, done: false }),
  unlock: ({ ship }) => ({ type: "unlock", ship: ship.id, unlocked: !ship.slot?.declaration.unlocked }),
  rollInitiative: ({ ship }) => ({ type: "rollInitiative", ships: [ship.id] }),
  carryOut({ context, ship, data: { step }, modified }) {
    const command = { type: "carryOut", ship: ship.id, ...(step && { action: Number(step) }) } as const;
    const declared = ship.slot?.declaration.actions.find(({ number }) => number === command.action);
    return modified && declared && declared.action.kind !== "cut"
      ? carryOutForm(context.t, command, declared.action)
      : command;
  },
  endTurn: ({ ship }) => ({ type: "endTurn", ship: ship.id }),
  autopilot: ({ ship }) => ({ type: "autopilot", ship: ship.id }),
  delegate: toggleSelfFlying,
  leave: ({ context: { t }, ship }) =>
    confirmation(t, t("Galleon.leave"), ship.name, { type: "leave", ship: ship.id }),
  setDistance: ({ ship, data: { target = "", step } }) => ({
    type: "setDistance",
    ship: ship.id,
    target,
    distance: Number(step),
  }),
  expose: onModule(({ ship }, { id, state }) => ({
    type: "setModule",
    ship: ship.id,
    module: id,
    sheltered: !state.sheltered,
  })),
  bear: onModule(({ ship }, { id, state }) => ({
    type: "setModule",
    ship: ship.id,
    module: id,
    masked: !state.masked,
  })),
  setModule: onModule(({ context, ship }, part) => moduleForm(context.t, ship, part)),
  damageModule: ({ context, ship, data }) => damageForm(context.t, ship, data.module),
  refit: ({ context, ship }) => refitForm(context.t, ship),
  takePost({ context, ship, data: { person: id = "" } }) {
    const person = context.battle.people[id];
    return person ? postForm(context.t, ship, person) : refusal("notAboard", { ship: ship.name });
  },
};

/** What a value of `data-order` asks of a galleon. */
export function galleonOrder(call: PanelClick): ClickResult {
  return CLICKS[call.data.order ?? ""]?.(call) ?? refusal("notInRuleset");
}

/** The next thing to do with one weapon: fire the shot that is due, or declare one at the target. */
export function weaponOrder(
  { context, ship }: Pick<PanelClick, "context" | "ship">,
  weapon: string,
  targetId: string | null,
  modified: boolean,
): ClickResult {
  if (!isInBattle(ship)) return refusal("notInBattle", { ship: ship.name });
  const declared = ship.slot.declaration.actions.find(({ action }) => postFor(action) === weapon);
  if (declared && phaseOf(context.battle) !== "declaring")
    return galleonOrder({
      context,
      ship,
      modified,
      data: { order: "carryOut", step: String(declared.number) },
    });
  const target = chosenEnemy(visibleEnemies(context, ship), targetId);
  if (!target) return refusal("noTarget");
  const shot = shotWith({ context, ship, person: null }, weapon, target, null);
  return { type: "declare", ship: ship.id, actions: [shot] };
}
