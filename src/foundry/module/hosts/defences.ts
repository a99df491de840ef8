// The AC and the saves that a host's cards ask of one of our Actors.
import { type Save, sum } from "../../../engine/dice/d20.ts";
import { refusal } from "../../../engine/refusal.ts";
import { saveOf } from "../../../rulesets/3e/damage/blasts.ts";
import { defencesOf } from "../../../rulesets/3e/rolls/attacks.ts";
import { DOCUMENT_FIELDS } from "../../data/documents.ts";
import { host } from "../../host.ts";
import { t, warn } from "../../i18n.ts";
import { shownShip } from "../../ship/actors.ts";
import { isCrew } from "../../store/actors.ts";

/** Null for a kind of vessel that is attacked one part at a time. */
export function armourClassOf(actor: Actor.Implementation): number | null {
  if (isCrew(actor)) return host.crew.read(actor).armourClass;
  const shown = shownShip(actor.uuid);
  return shown && sum(defencesOf(shown.context, shown.ship));
}

/**
 * Lets a host read our Actors' AC at `system.attributes.ac`, in the shape that it expects.
 * It is worked out when it is asked for, and is never stored.
 */
export function offerArmourClass(shaped: (armourClass: number | null) => object): void {
  function get(this: { parent: Actor.Implementation }): object {
    const { parent } = this;
    return {
      get ac() {
        return shaped(armourClassOf(parent));
      },
    };
  }
  // Our data models are registered after the guards.
  Hooks.once("setup", () => {
    const models = CONFIG.Actor.dataModels as Record<string, { prototype: object }>;
    for (const type of Object.keys(DOCUMENT_FIELDS.Actor))
      Object.defineProperty(models[host.typeName(type)]?.prototype, "attributes", {
        get,
        configurable: true,
      });
  });
}

/** The save that our rules give when a host asks for one. Null, after a warning, if they give none. */
export function saveFor(actor: Actor.Implementation, wanted: Save): { test: Save; bonus: number } | null {
  if (isCrew(actor)) return { test: wanted, bonus: host.crew.read(actor).saves[wanted] };
  const shown = shownShip(actor.uuid);
  const save = shown && saveOf(shown.context, shown.ship, wanted);
  if (!save) warn(refusal(shown ? "noHelmsmanToSave" : "noSaves", { ship: actor.name }));
  return save && { test: save.test, bonus: save.bonus + sum(save.modifiers) };
}

/** pf1 and D35E both call this with a name such as "ref" or "reflexhalf", and get the roll's message. */
export async function rollSavingThrow(this: Actor.Implementation, name: string): Promise<unknown> {
  const save = saveFor(
    this,
    name.startsWith("fort") ? "fortitude" : name.startsWith("ref") ? "reflex" : "will",
  );
  if (!save) return undefined;
  const roll = new foundry.dice.Roll(`1d20 ${save.bonus < 0 ? "-" : "+"} ${Math.abs(save.bonus)}`);
  return roll.toMessage({
    speaker: { alias: this.token?.name ?? this.name },
    flavor: t(`Test.${save.test}`),
  });
}
