import { type Command, CommandSchema } from "../battle/commands.ts";
import { isRefusal, type Refusal, refusal } from "../battle/refusal.ts";
import type { Ship } from "../battle/state/ship.ts";
import { validate } from "../battle/validate.ts";
import type { Step } from "../rules/movement.ts";
import { collisionForm, firingForm, grapplingForm, harmForm, rammingForm } from "./forms/attacks.ts";
import type { Answers, Form } from "./forms/form.ts";
import { addConditionForm, dockForm, editConditionForm, groupForm, mendingForm } from "./forms/upkeep.ts";
import { chosenTarget } from "./panel/panel.ts";
import { firingOrders, rammingOrders, type Selection } from "./panel/selection.ts";
import type { Look } from "./words.ts";

/** A click on a button with `data-order`: its data attributes, and whether Shift, Ctrl or Alt was held. */
export interface Click {
  data: Record<string, string | undefined>;
  modified: boolean;
}

/** What Foundry and the practice table each do in their own way. */
export interface Bridge {
  /** Shows a form, filled with any earlier answers and the reason that they were refused. Null if dismissed. */
  ask(form: Form, earlier: { answers: Answers; refusal: Refusal } | null): Promise<Answers | null>;
  send(command: Command): Promise<Refusal | null>;
  warn(refusal: Refusal): void;
}

function attack(
  look: Look,
  ship: Ship,
  selection: Selection,
  { data, modified }: Click,
): Command | Form | Refusal {
  const target = chosenTarget(look, ship, { ...selection, target: data.target ?? selection.target });
  if (!target) return refusal("noTarget");
  const parties = { ship: ship.id, target: target.id };
  if (data.order === "collide") return collisionForm(look, ship, target);
  if (data.order === "grapple") {
    const command = { type: "grapple", ...parties } as const;
    return modified ? grapplingForm(look, command) : command;
  }
  if (data.order === "ram" || data.order === "shear") {
    const command = { type: "ram", ...parties, ...rammingOrders(selection, data.order === "shear") } as const;
    return modified ? rammingForm(look, command) : command;
  }
  const firing = { ...parties, ...firingOrders(selection) };
  const command = data.weapon
    ? ({ type: "fire", weapon: data.weapon, ...firing } as const)
    : ({ type: "volley", ...firing } as const);
  return modified ? firingForm(look, command, target) : command;
}

function orderFor(look: Look, ship: Ship, selection: Selection, click: Click): Command | Form | Refusal {
  const { order, step, weapon = "", condition = "", person } = click.data;
  switch (order) {
    case "steer":
      return { type: order, ship: ship.id, steps: [step as Step] };
    case "endTurn":
    case "leave":
      return { type: order, ship: ship.id };
    case "reload":
      return { type: order, ship: ship.id, weapon };
    case "cutLines":
    case "clearCondition":
      return { type: order, ship: ship.id, condition };
    case "mend": {
      const command = { type: order, ship: ship.id, condition };
      return click.modified ? mendingForm(look, command) : command;
    }
    case "addCondition":
      return addConditionForm(look, ship);
    case "editCondition":
      return editConditionForm(look, ship, condition);
    case "dock":
      return dockForm(look, ship);
    case "group":
      return groupForm(look, ship);
    case "harm":
      return harmForm(look, ship, chosenTarget(look, ship, selection), person);
    case "hazard":
      return harmForm(look, ship, null, person);
    default:
      return attack(look, ship, selection, click);
  }
}

/** A refused form opens again with what was typed, so that nothing has to be typed twice. */
async function fillIn(bridge: Bridge, form: Form): Promise<void> {
  let answers = await bridge.ask(form, null);
  while (answers) {
    const command = validate(CommandSchema, form.command(answers));
    const refused = isRefusal(command) ? command : await bridge.send(command);
    answers = refused && (await bridge.ask(form, { answers, refusal: refused }));
  }
}

/** Turns a click into a command, by way of a form where it needs one, and sends it. */
export async function giveOrder(
  bridge: Bridge,
  look: Look,
  ship: Ship,
  selection: Selection,
  click: Click,
): Promise<void> {
  const order = orderFor(look, ship, selection, click);
  if ("groups" in order) return fillIn(bridge, order);
  const refused = isRefusal(order) ? order : await bridge.send(order);
  if (refused) bridge.warn(refused);
}
