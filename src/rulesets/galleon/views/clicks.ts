import { isRefusal, refusal } from "../../../engine/refusal.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { isInBattle } from "../../../engine/state/vessel.ts";
import { type ClickResult, confirmation, type PanelClick } from "../../../ui/clicks.ts";
import type { CrewAction } from "../combat-state.ts";
import { postFor } from "../crew.ts";
import { phaseOf } from "../lookup.ts";
import { type Compartment, compartment } from "../modules.ts";
import type { Galleon } from "../state.ts";
import { carryOutForm, damageForm, moduleForm, postForm, refitForm } from "./forms.ts";
import { shotWith } from "./offers.ts";
import { chosenEnemy, type GalleonSelection } from "./selection.ts";
import { visibleEnemies } from "./summary.ts";

type GalleonClick = PanelClick<Ruleset, Galleon, GalleonSelection>;

function onModule(
  order: (click: GalleonClick, part: Compartment) => ClickResult,
): (click: GalleonClick) => ClickResult {
  return (click) => {
    const part = compartment(click.ship, click.data.module ?? "");
    return isRefusal(part) ? part : order(click, part);
  };
}

function toggle(ruling: "sheltered" | "masked"): (click: GalleonClick) => ClickResult {
  return onModule(({ ship }, { id, state }) => ({
    type: "setModule",
    ship: ship.id,
    module: id,
    [ruling]: !state[ruling],
  }));
}

function carryOut({ context, ship, data, modified }: GalleonClick): ClickResult {
  const command = {
    type: "carryOut",
    ship: ship.id,
    ...(data.number && { action: Number(data.number) }),
  } as const;
  const declared = ship.slot?.declaration.actions.find(({ number }) => number === command.action);
  return modified && declared && declared.action.kind !== "cut"
    ? carryOutForm(context.t, command, declared.action)
    : command;
}

/** The next thing to do with one weapon: fire the shot that is due, or declare one at the target. */
function fireOrDeclare(click: GalleonClick): ClickResult {
  const {
    context,
    ship,
    selection,
    data: { weapon = "" },
  } = click;
  if (!isInBattle(ship)) return refusal("notInBattle", { ship: ship.name });
  const declared = ship.slot.declaration.actions.find(({ action }) => postFor(action) === weapon);
  if (declared && phaseOf(context.battle) !== "declaring")
    return carryOut({ ...click, data: { number: String(declared.number) } });
  const target = chosenEnemy(visibleEnemies(context, ship), selection.target);
  if (!target) return refusal("noTarget");
  return {
    type: "declare",
    ship: ship.id,
    actions: [shotWith({ context, ship, person: null }, weapon, target, null)],
  };
}

export const GALLEON_CLICKS: Record<string, (click: GalleonClick) => ClickResult> = {
  declare: ({ ship, data: { actions = "[]" } }) => ({
    type: "declare",
    ship: ship.id,
    actions: JSON.parse(actions) as CrewAction[],
  }),
  withdraw: ({ ship, data }) => ({ type: "withdraw", ship: ship.id, action: Number(data.number) }),
  ready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id }),
  unready: ({ ship }) => ({ type: "finishDeclaring", ship: ship.id, done: false }),
  unlock: ({ ship }) => ({ type: "unlock", ship: ship.id, unlocked: !ship.slot?.declaration.unlocked }),
  rollInitiative: ({ ship }) => ({ type: "rollInitiative", ships: [ship.id] }),
  carryOut,
  endTurn: ({ ship }) => ({ type: "endTurn", ship: ship.id }),
  autopilot: ({ ship }) => ({ type: "autopilot", ship: ship.id }),
  fire: fireOrDeclare,
  leave: ({ context: { t }, ship }) =>
    confirmation(t, t("Galleon.leave"), ship, { type: "leave", ship: ship.id }),
  setDistance: ({ ship, data: { target = "", distance } }) => ({
    type: "setDistance",
    ship: ship.id,
    target,
    distance: Number(distance),
  }),
  expose: toggle("sheltered"),
  bear: toggle("masked"),
  setModule: onModule(({ context, ship }, part) => moduleForm(context.t, ship, part)),
  damageModule: ({ context, ship, data }) => damageForm(context.t, ship, data.module),
  refit: ({ context, ship }) => refitForm(context.t, ship),
  takePost({ context, ship, data: { person: id = "" } }) {
    const person = context.battle.people[id];
    return person ? postForm(context.t, ship, person) : refusal("notAboard", { ship: ship.name });
  },
};
