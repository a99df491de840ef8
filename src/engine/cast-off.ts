// Frees a vessel of whatever still ties it to a vessel, a weapon or a person that is gone.
import { isRecord, same } from "./plain-data.ts";
import type { CommandContext } from "./ruleset.ts";
import { findVessel } from "./state/battle.ts";
import { describeFields, type FieldInfo } from "./state/describe.ts";
import type { Vessel } from "./state/vessel.ts";

const GONE = Symbol("gone");

type IsGone = (id: string, names: FieldInfo["names"]) => boolean;

/** A copy of a value without the ids that are gone. Each takes along the nearest list member or nullable field. */
function without(info: FieldInfo | undefined, value: unknown, isGone: IsGone): unknown {
  if (!info) return value;
  const { names, member, fields, forms, nullable } = info;
  const gone = nullable ? null : GONE;
  if (typeof value === "string") return names && isGone(value, names) ? gone : value;
  if (!isRecord(value)) return value;
  if (forms) return without(forms.byValue.get(value[forms.key]), value, isGone);
  if (Array.isArray(value))
    return value.map((item) => without(member, item, isGone)).filter((item) => item !== GONE);
  const parts = Object.entries(value).map(([key, part]) => [key, without(fields?.[key], part, isGone)]);
  return parts.some(([, part]) => part === GONE) ? gone : Object.fromEntries(parts);
}

/**
 * The ruleset sees to its own ties first. Then every field of the combat state forgets the vessels that are gone,
 * which it does by its schema, so that a new field needs no code here. A person who is deleted stays listed.
 */
export function castOff(context: CommandContext, vessel: Vessel): void {
  const { battle, rules } = context;
  rules.castOff?.(context, vessel);
  const slot = vessel.slot as Record<string, unknown> | null;
  if (!slot) return;
  const isGone: IsGone = (id, names) =>
    names !== "person" && !findVessel(battle, id) && !Object.hasOwn(battle.people, id);
  const fields = describeFields({ ...rules.vessel.combatStateFields, ...rules.combatStateFields });
  for (const [field, info] of Object.entries(fields)) {
    const kept = without(info, slot[field], isGone);
    if (!same(kept, slot[field])) slot[field] = kept;
  }
  const flying = battle.selfFlying.filter((id) => !isGone(id, "vessel"));
  if (flying.length < battle.selfFlying.length) battle.selfFlying = flying;
}
