// Reads and uses the actions of a pf1 character's Items.
import { valueAt } from "../../../engine/plain-data.ts";
import type { HostRoll } from "../../../rulesets/3e/heroes/plan.ts";
import { dataAt } from "../hosts/adapter.ts";
import {
  type ActionAdapter,
  ammunitionIn,
  type Attempt,
  attackOf,
  damageTypeOf,
  hearing,
  type HostAction,
  type Performance,
  plainFormula,
  type TakeOver,
  type Uses,
} from "./adapter.ts";
import {
  type ActionData,
  costOf,
  figuresOf,
  IN_A_ROUND,
  slotsOf,
  type ThirdEditionItem,
} from "./third-edition.ts";

/** Up to pf1 10 the types are in `values`, and from 11 they are a list of their own. */
type DamageTypes = Iterable<string> | { values: string[] };

interface StoredAction {
  actionType?: string;
  activation?: { type?: string };
  range?: { units?: string };
  ammo?: { type?: string };
  measureTemplate?: ActionData["template"];
  save?: { type?: string; description?: string };
  damage?: { parts?: { type?: DamageTypes; types?: DamageTypes }[] };
}

/** Up to pf1 10 its fields are in `data`, and from 11 on the action itself. */
interface Action extends StoredAction {
  id: string;
  name: string;
  data?: StoredAction;
  ammoType?: string;
  hasAttack: boolean;
  hasDamage: boolean;
  getRange(options: { type: "single" | "max" }): number | null;
  getDC(): number;
  getAttacks(options: object): { bonus: number }[];
}

interface ItemPF extends ThirdEditionItem {
  actions?: { contents: Action[] };
  canUse?: boolean;
  use(options: object): Promise<unknown>;
}

type D20Roll = { total: number; d20?: { total: number } } | null;
type Damage = { rolls: { total: number; options: { damageType?: DamageTypes } }[] };

interface ActionUse {
  item: ItemPF;
  action: Action;
  shared: {
    saveDC?: number;
    chatAttacks: { attack: D20Roll; critConfirm: D20Roll; damage: Damage; critDamage: Damage }[];
  };
}

/** The parts of the host's own global that are used. */
declare const pf1: {
  actionUse: {
    ActionUse: { prototype: { process: (this: ActionUse, ...args: unknown[]) => Promise<unknown> } };
  };
  utils: { convertDistanceBack(length: number): [number]; formula: { actionDamage(action: Action): string } };
};

const CALLS = [
  "actionUse.ActionUse.prototype.process",
  "components.ItemAction.prototype.getAttacks",
  "components.ItemAction.prototype.getDC",
  "components.ItemAction.prototype.getRange",
  "utils.convertDistanceBack",
  "utils.formula.actionDamage",
].map((path) => `pf1.${path}`);
const HAND_TO_HAND = ["melee", "touch", "reach", "personal"];
const PREPARED = { left: "preparation.value", most: "preparation.max" };

function firstType(types: DamageTypes | undefined): string | undefined {
  return types && (Symbol.iterator in types ? [...types] : types.values)[0];
}

function storedOf(action: Action): StoredAction {
  return "actionType" in action ? action : (action.data ?? {});
}

function dataOf(action: Action, name: string): ActionData {
  const { actionType = "", range, measureTemplate, save, damage } = storedOf(action);
  // The host gives metres in a metric world.
  const feet = (type: "single" | "max"): number =>
    HAND_TO_HAND.includes(range?.units ?? "")
      ? 0
      : pf1.utils.convertDistanceBack(action.getRange({ type }) ?? 0)[0];
  const attacks = action.hasAttack ? action.getAttacks({ full: true, resolve: true, bonuses: true }) : [];
  const [part] = damage?.parts ?? [];
  return {
    name,
    actionType,
    damage: action.hasDamage ? plainFormula([pf1.utils.formula.actionDamage(action)]) : null,
    damageType: firstType(part?.types ?? part?.type),
    bonuses: attacks.map(({ bonus }) => bonus),
    range: [feet("single"), feet("max")],
    template: measureTemplate,
    save: save?.type ? `${save.type} ${save.description ?? ""}` : "",
    dc: save?.type ? action.getDC() : 0,
  };
}

function ammunitionOf({ actor }: ItemPF, action: Action): Uses | null {
  const type = storedOf(action).ammo?.type ?? action.ammoType;
  const fits = (item: Item.Implementation): boolean =>
    dataAt(item, "subType") === "ammo" && dataAt(item, "extraType") === type;
  return type ? ammunitionIn(actor.items.filter(fits) as never) : null;
}

function rollsOf({ shared: { chatAttacks, saveDC } }: ActionUse): HostRoll[] {
  const d20 = (roll: D20Roll): HostRoll["attack"] =>
    roll?.d20 ? { face: roll.d20.total, total: roll.total } : undefined;
  const parts = ({ rolls }: Damage): HostRoll["damage"] =>
    rolls.map(({ total, options }) => ({
      type: damageTypeOf(firstType(options.damageType)),
      total: Math.max(0, total),
    }));
  return chatAttacks.map(({ attack, critConfirm, damage, critDamage }) => ({
    attack: d20(attack),
    confirmation: d20(critConfirm),
    damage: parts(damage),
    criticalDamage: parts(critDamage),
    dc: saveDC || undefined,
  }));
}

async function perform(item: ItemPF, { id }: Action, { mayAsk }: Attempt): Promise<Performance | null> {
  let performance: Performance | null = null;
  const onUsed = (use: ActionUse): void => {
    if (use.item.id === item.id) performance = { rolled: rollsOf(use) };
  };
  await hearing("pf1PostActionUse", onUsed, () =>
    item.use({ actionId: id, skipDialog: !mayAsk, options: { measureTemplate: false } }),
  );
  return performance;
}

function actionsOf(document: Item.Implementation): [string, HostAction][] {
  const item = document as unknown as ItemPF;
  const actions = (item.actions?.contents ?? []).filter((one) =>
    IN_A_ROUND.includes(storedOf(one).activation?.type ?? ""),
  );
  // The host takes a spontaneous caster's spell for unknown until it is marked as prepared.
  const isKnown = item.type !== "spell" || item.canUse !== false || !!dataAt(item, PREPARED.most);
  const cost = isKnown && actions.length > 0 && costOf(item, PREPARED);
  if (!cost) return [];
  return actions.flatMap((action, index): [string, HostAction][] => {
    const figures = figuresOf(item, dataOf(action, index === 0 ? item.name : `${item.name}: ${action.name}`));
    if (!figures || (index > 0 && figures.kind === "help")) return [];
    const { leave, ...price } = { ...cost, ...ammunitionOf(item, action) };
    const attack = attackOf({ ...figures, ...price });
    return [
      [`${item.id}-${action.id}`, { attack, leave, perform: (attempt) => perform(item, action, attempt) }],
    ];
  });
}

/** None of the host's hooks can stop a use before its dialog and its template. */
function watchSheets(takeOver: TakeOver): void {
  const { prototype } = pf1.actionUse.ActionUse;
  const { process } = prototype;
  prototype.process = function (...args) {
    const isTaken = takeOver(this.item.actor, `${this.item.id}-${this.action.id}`);
    return isTaken ? Promise.resolve() : process.apply(this, args);
  };
}

export const PF1_ACTIONS: ActionAdapter = {
  missing: () => CALLS.filter((path) => typeof valueAt(globalThis, path.split(".")) !== "function"),
  actionsOf,
  slotsOf,
  watchSheets,
};
