import { confirmation } from "../../../../ui/clicks.ts";
import { hasFinished } from "../../crew-actions/finishing.ts";
import { CREW_ACTION_RULES } from "../../crew-actions/rules.ts";
import { vacantStep } from "../../crew/fighters.ts";
import type { Step } from "../../helm/movement.ts";
import type { CrewActionKind } from "../../state/crew-actions.ts";
import { leavingRefusal } from "../../turns/leaving.ts";
import { dockForm } from "../campaign/voyage-forms.ts";
import { collisionForm, firingForm, grapplingForm, harmForm, rammingForm } from "../forms/attacks.ts";
import { crewActionForm, helpForm, rulingOnHelp } from "../forms/crew-actions.ts";
import { encounterForm } from "../forms/encounter.ts";
import {
  addConditionForm,
  editConditionForm,
  groupForm,
  helmsmanForm,
  mendingForm,
} from "../forms/upkeep.ts";
import { fireOptions, ramOptions } from "../common/selection.ts";
import { aimed, chosenTarget, type ShipClicks } from "../common/targets.ts";

const fire = aimed(({ context, ship, selection, data: { weapon, at }, modified }, target) => {
  const firing = {
    ship: ship.id,
    target: target.id,
    ...fireOptions(context, ship, { ...selection, ...(at === "crew" && { atCrew: true }) }),
  };
  const command = weapon
    ? ({ type: "fire", weapon, ...firing } as const)
    : ({ type: "volley", ...firing } as const);
  return modified ? firingForm(context, command, target) : command;
});

const ram = aimed(({ context, ship, selection, data, modified }, target) => {
  const orders = ramOptions(selection, data.order === "shear");
  const command = { type: "ram", ship: ship.id, target: target.id, ...orders } as const;
  return modified ? rammingForm(context, command) : command;
});

export const SHIP_CLICKS: ShipClicks = {
  fire,
  volley: fire,
  ram,
  shear: ram,
  collide: aimed(({ context, ship }, target) => collisionForm(context, ship, target)),
  grapple: aimed(({ context, ship, selection: { hexes }, modified }, target) => {
    const command = {
      type: "grapple",
      ship: ship.id,
      target: target.id,
      ...(hexes !== null && { hexes }),
    } as const;
    return modified ? grapplingForm(context, command) : command;
  }),
  steer: ({ ship, data }) => ({ type: "steer", ship: ship.id, steps: [data.step as Step] }),
  throttle: ({ ship, data }) => ({ type: "throttle", ship: ship.id, speed: Number(data.speed) }),
  endTurn({ context: { battle }, ship, data }) {
    const who = data.who || vacantStep(battle)?.who;
    if (!who) return { type: "endTurn", ship: ship.id };
    const { active, step } = battle.order;
    return { type: "endTurn", ship: step?.ship === ship.id ? ship.id : (active ?? ship.id), who };
  },
  finishActing: ({ ship, data: { who = "" } }) => ({
    type: "finishActing",
    ship: ship.id,
    who,
    done: !hasFinished(ship, who),
  }),
  fireAtWill: ({ ship }) => ({ type: "fireAtWill", ship: ship.id, on: !ship.slot?.fireAtWill }),
  crewAction({ context, ship, data: { crewAction, who = "", post, target }, modified }) {
    const action = crewAction as CrewActionKind;
    const command = {
      type: "crewAction",
      ship: ship.id,
      who,
      action,
      ...(post && { post }),
      ...(target && { target }),
    } as const;
    return modified && CREW_ACTION_RULES[action].check ? crewActionForm(context, command) : command;
  },
  help: ({ context, ship, data: { who = "" } }) => helpForm(context, ship, who),
  ruleOnHelp: ({ context, ship, data: { who = "", allow } }) =>
    rulingOnHelp(context, ship, who, allow === "true"),
  leave({ context, ship }) {
    const command = { type: "leave", ship: ship.id } as const;
    return leavingRefusal(context, ship)
      ? command
      : confirmation(context.t, context.t("Helm.leave"), ship, command);
  },
  autopilot: ({ context, ship, selection }) => ({
    type: "autopilot",
    ship: ship.id,
    ...(!ship.position && { declared: fireOptions(context, ship, selection).declared }),
  }),
  encounter: ({ context }) => encounterForm(context),
  reveal: ({ ship }) => ({ type: "reveal", ships: [ship.id] }),
  search: ({ ship }) => ({ type: "search", ship: ship.id }),
  reload: ({ ship, data: { weapon = "" } }) => ({ type: "reload", ship: ship.id, weapon }),
  unload: ({ ship, data: { weapon = "" } }) => ({ type: "unload", ship: ship.id, weapon }),
  cutLines: ({ ship, data: { condition = "" } }) => ({ type: "cutLines", ship: ship.id, condition }),
  mend({ context, ship, data: { condition = "" }, modified }) {
    const command = { type: "mend", ship: ship.id, condition } as const;
    return modified ? mendingForm(context, command) : command;
  },
  addCondition: ({ context, ship }) => addConditionForm(context, ship),
  editCondition: ({ context, ship, data: { condition = "" } }) => editConditionForm(context, ship, condition),
  clearCondition: ({ ship, data: { condition = "" } }) => ({
    type: "clearCondition",
    ship: ship.id,
    condition,
  }),
  takeHelm: ({ context, ship }) => helmsmanForm(context, ship),
  dock: ({ context, ship }) => dockForm(context, ship),
  group: ({ context, ship }) => groupForm(context, ship),
  harm: ({ context, ship, selection, data }) =>
    harmForm(context, ship, chosenTarget(context, ship, selection.target), data.person),
  hazard: ({ context, ship, data }) => harmForm(context, ship, null, data.person),
};
