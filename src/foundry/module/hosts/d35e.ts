import { valueAt } from "../../../engine/plain-data.ts";
import { overrideWhen } from "../../documents/override.ts";
import { isBattle } from "../../host.ts";
import { type HostAdapter, readAt } from "./adapter.ts";
import { type DocumentClass, extendActors, isOurs, registerClass } from "./classes.ts";
import { takeHostDamage } from "./damage.ts";
import { THIRD_EDITION_FIGURES, thirdEditionSkills } from "./third-edition.ts";

/** What the host's hooks call on every Actor, and that only a creature can do. */
const CREATURE_METHODS = [
  "refresh",
  "refreshWithData",
  "progressTime",
  "progressRound",
  "progressRechargeOnCombatTurnStart",
];

/** The places of its arguments to `applyDamage`. */
const ARGUMENT = { damage: 7, normalDamage: 8, actor: 14 };

/** A number, or a list of rolls by type of damage. */
function amountOf(damage: unknown): number {
  const parts = Array.isArray(damage) ? damage.map((part) => valueAt(part, ["roll", "total"])) : [damage];
  return parts.reduce<number>((sum, part) => sum + (Number(part) || 0), 0);
}

/** Its damage cards apply to the targeted or the selected tokens, and would read hit points that a ship lacks. */
function shareDamage(): void {
  const helper = valueAt(game, ["D35E", "ActorDamageHelper"]) as {
    applyDamage(...args: unknown[]): Promise<unknown>;
  };
  const applyDamage = helper.applyDamage.bind(helper);
  helper.applyDamage = async (...args) => {
    const tokens = game.user.targets.size > 0 ? [...game.user.targets] : (canvas.tokens?.controlled ?? []);
    const given = args[ARGUMENT.actor] as Actor.Implementation | null | undefined;
    const actors = given ? [given] : tokens.flatMap(({ actor }) => actor ?? []);
    if (!actors.some(isOurs)) return applyDamage(...args);
    const amount = amountOf(args[ARGUMENT.normalDamage] ?? args[ARGUMENT.damage]);
    for (const actor of actors)
      await (isOurs(actor)
        ? takeHostDamage(actor, amount)
        : applyDamage(...Object.assign([...args], { [ARGUMENT.actor]: actor })));
    return undefined;
  };
}

function install(): void {
  const nothing = (): Promise<void> => Promise.resolve();
  const Extended = extendActors(Object.fromEntries(CREATURE_METHODS.map((name) => [name, nothing])));
  CONFIG.Actor.documentClass = class extends Extended {
    constructor(...args: never[]) {
      super(...args);
      // The host calls this for every new token.
      if (isOurs(this)) Object.assign(this, { conditions: { toggleConditionStatusIcons: nothing } });
    }
  } as never;
  // Its configured Item class is a bare one, which picks another by type.
  registerClass("Item", class extends (CONFIG.Item.documentClass as DocumentClass) {});
  class WithoutSheets extends (CONFIG.Combat.documentClass as DocumentClass) {}
  overrideWhen(WithoutSheets, "updateCombatCharacterSheet", isBattle, nothing);
  CONFIG.Combat.documentClass = WithoutSheets as never;
  shareDamage();
}

export const D35E: HostAdapter = {
  versions: [2, 3],
  personTypes: ["character", "npc"],
  stopsAtZero: false,
  figures: { ...THIRD_EDITION_FIGURES, spot: readAt("skills.spt.mod"), hide: readAt("skills.hid.mod") },
  skills: (actor) => thirdEditionSkills(actor, "D35E"),
  install,
};
