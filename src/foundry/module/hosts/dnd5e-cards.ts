// What one of our Actors does when dnd5e's cards ask it to take damage or to save.
import { sumBy } from "es-toolkit";
import type { TypedDamage } from "../../../rulesets/3e/crew/casualties.ts";
import { damageTypeOf } from "../actions/adapter.ts";
import { saveAgainst } from "../actions/dnd5e-effects.ts";
import { type DocumentClass, isOurs } from "./classes.ts";
import { factorFor, takeHostDamage } from "./damage.ts";
import { saveFor } from "./defences.ts";

interface Damage {
  value: number;
  type?: string;
}

type Damages = Damage[] | number;

interface DamageOptions {
  multiplier?: number;
  /** What the GM has switched off on the card, by kind and then by type. */
  ignore?: boolean | Partial<Record<string, boolean | Set<string>>>;
  /** Midi-QOL halves for a save in a hook of the host's, which reads figures that a ship lacks. */
  midi?: { saveMultiplier?: number };
}

const SIGNS: Partial<Record<string, number>> = { healing: -1, temphp: 0, maximum: 0 };

function kindOf(factor: number): string {
  return factor === 0 ? "immunity" : factor < 1 ? "resistance" : "vulnerability";
}

/** Each part before our resistances. One whose resistance the GM has switched off counts as having no type. */
function partsOf(
  actor: Actor.Implementation,
  damages: Damages,
  { multiplier = 1, ignore, midi }: DamageOptions,
): (TypedDamage & { part: Damage; factor: number })[] {
  return (typeof damages === "number" ? [{ value: damages }] : damages).map((part: Damage) => {
    const type = damageTypeOf(part.type);
    const factor = factorFor(actor, type);
    const ignored = typeof ignore === "object" ? ignore[kindOf(factor)] : ignore;
    const isIgnored = factor !== 1 && (typeof ignored === "object" ? ignored.has(type ?? "") : ignored);
    const total =
      Math.trunc(part.value * multiplier * (midi?.saveMultiplier ?? 1)) * (SIGNS[part.type ?? ""] ?? 1);
    return isIgnored ? { part, total, type: null, factor: 1 } : { part, total, type, factor };
  });
}

/** The host's card shows this before it is applied. */
export function calculateDamage(
  this: Actor.Implementation,
  damages: Damages,
  options: DamageOptions = {},
): Damage[] & { amount: number } {
  const parts = partsOf(this, damages, options).map(({ part, total, factor }) => ({
    ...part,
    value: Math.trunc(total * factor),
    active: factor === 1 ? {} : { type: { [kindOf(factor)]: true } },
  }));
  return Object.assign(parts, { amount: sumBy(parts, ({ value }) => value), temp: 0, tempMax: 0 });
}

export async function applyDamage(
  this: Actor.Implementation,
  damages: Damages,
  options: DamageOptions = {},
): Promise<unknown> {
  await takeHostDamage(this, partsOf(this, damages, options));
  return this;
}

interface SaveConfig {
  ability?: string;
  rolls?: { parts?: string[] }[];
}

/** The host rolls the save and posts its own card, which its damage cards then go by. We supply the bonus. */
export function withSaves(Base: DocumentClass): DocumentClass {
  const Saving = Base as new () => { rollSavingThrow(...args: unknown[]): Promise<unknown> };
  return class extends Saving {
    override async rollSavingThrow(config: SaveConfig = {}, ...rest: unknown[]): Promise<unknown> {
      if (!isOurs(this)) return super.rollSavingThrow(config, ...rest);
      const save = saveFor(this as never, saveAgainst(config.ability ?? ""));
      if (!save) return null;
      const [first, ...others] = config.rolls ?? [];
      const roll = { ...first, parts: [String(save.bonus), ...(first?.parts ?? [])] };
      return super.rollSavingThrow({ ...config, rolls: [roll, ...others] }, ...rest);
    }
  };
}
