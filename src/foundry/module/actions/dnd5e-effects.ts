// Works out what one of dnd5e's Activities does, from its prepared data.
import type { Save } from "../../../engine/dice/d20.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import { damageTypeOf, MASS_HEALING, plainFormula } from "./adapter.ts";
import type { Activity, Actor5e, Item5e } from "./dnd5e-types.ts";

export type Effect = Partial<PersonalAttack>;

/** The spells whose Activities do not say all that they do, by identifier. */
const KNOWN_SPELLS: Partial<Record<string, Effect>> = {
  bless: { kind: "aid", bonus: 2 },
  "misty-step": { kind: "teleport", range: 30 },
  "far-step": { kind: "teleport", range: 60 },
  "thunder-step": { kind: "teleport", range: 90 },
  "dimension-door": { kind: "teleport", range: 500 },
  teleport: { kind: "teleport", range: Infinity },
};
/** Their dice are no damage, or are dealt later or only to some creatures. */
const NO_DAMAGE = ["caltrops", "color-spray", "geas", "oil", "sear-undead", "sleep", "spike-growth", "web"];
/** Each has three rays or darts, and one more for each higher level. */
const VOLLEYS = ["magic-missile", "scorching-ray"];
const BEAM_LEVELS = [1, 5, 11, 17];
const FIGHTER_LEVELS = [1, 5, 11, 20];
/** The attacks in one Attack action, by the feature that gives them. */
const EXTRA_ATTACKS: Partial<Record<string, number>> = {
  "extra-attack": 2,
  "thirsting-blade": 2,
  multiattack: 2,
  "two-extra-attacks": 3,
  "three-extra-attacks": 4,
};

/** By dnd5e's own conversion, in which 1.5 metres are 5 feet. */
const FEET: Partial<Record<string, number>> = { ft: 1, mi: 5280, m: 10 / 3, km: 10_000 / 3 };
const SAVES: Partial<Record<string, Save>> = { str: "fortitude", con: "fortitude", dex: "reflex" };
const SHAPES: Partial<Record<string, PersonalAttack["shape"]>> = {
  cone: "cone",
  line: "line",
  wall: "line",
  cube: "cube",
  square: "cube",
};

/** Which of our three saves stands for one of the host's six. */
export function saveAgainst(ability: string): Save {
  return SAVES[ability] ?? "will";
}

export function feet(length: number | null | undefined, units = ""): number {
  return (length ?? 0) * (FEET[units] ?? 0);
}

function areaOf({ target }: Activity): number {
  return target?.template?.type ? feet(target.template.size, target.template.units) : 0;
}

export function isThrown({ system }: Item5e): boolean {
  return system.properties?.has("thr") ?? false;
}

/** A weapon's Activity gives only its long range, and a melee weapon's gives its reach. */
function rangeOf(activity: Activity): Effect {
  const { item, range, type } = activity;
  if (item.type === "weapon" && type === "attack" && !range?.override) {
    const { value, long, units } = item.system.range ?? {};
    const flies =
      [item.system.attackType, activity.attack?.type?.value].includes("ranged") || isThrown(item) || !!long;
    return flies ? { range: feet(value, units), longRange: feet(long, units) } : {};
  }
  const distance = feet(range?.value, range?.units);
  // A cone or a line from the caster reaches as far as it is long.
  return { range: distance > 10 ? distance : type === "attack" ? 0 : areaOf(activity) };
}

function attacksOf(actor: Actor5e): number {
  const counts = actor.items.contents.map(({ type, identifier = "", system }) =>
    type === "class" && identifier === "fighter"
      ? FIGHTER_LEVELS.filter((level) => level <= (system.levels ?? 0)).length
      : (EXTRA_ATTACKS[identifier] ?? 1),
  );
  return Math.max(1, ...counts);
}

function countOf({ item, type, activation }: Activity): Effect {
  const { actor, identifier = "" } = item;
  if (VOLLEYS.includes(identifier))
    return { count: 3 + (item.scalingIncrease ?? 0), upcastCount: 1, marks: 1 };
  if (identifier === "eldritch-blast") {
    const level = actor.system.details?.level || actor.system.details?.cr || 1;
    return { count: BEAM_LEVELS.filter((least) => least <= level).length };
  }
  const isAttackAction = item.type === "weapon" && type === "attack" && activation?.type === "action";
  return isAttackAction && !item.system.properties?.has("lod") ? { count: attacksOf(actor) } : {};
}

function upcastOf({ item, damage, healing }: Activity): string | null {
  const parts = (healing ? [healing] : (damage?.parts ?? [])).flatMap(({ denomination, scaling }) =>
    scaling?.mode === "whole"
      ? [scaling.number && denomination ? `${scaling.number}d${denomination}` : "", scaling.formula ?? ""]
      : [],
  );
  return item.system.level ? plainFormula(parts.filter(Boolean)) : null;
}

function saveOf({ save, damage }: Activity): Effect {
  if (!save?.dc?.value || damage?.onSave === "full") return {};
  const [ability = ""] = save.ability ?? [];
  return {
    dc: save.dc.value,
    save: saveAgainst(ability),
    onSave: damage?.onSave === "half" ? "half" : "none",
  };
}

function healingOf(activity: Activity, damage: string): Effect | null {
  const { healing, target, item, consumption } = activity;
  // A lone point stands for a pool, such as Lay on Hands, or for berries that are eaten later.
  const isPool = damage === "1" || (item.type !== "spell" && consumption?.scaling?.allowed);
  if (!healing?.types?.has("healing") || isPool) return null;
  // A fixed amount over an area is shared out, and dice are rolled for everyone.
  const marks = target?.affects?.count || (areaOf(activity) > 0 && damage.includes("d") ? MASS_HEALING : 1);
  return { kind: "healing", marks };
}

function harmOf(activity: Activity): Effect | null {
  const { type, target, labels, range, damage } = activity;
  const [firstType] = damage?.parts?.[0]?.types ?? [];
  const damageType = damageTypeOf(firstType);
  const area = type === "attack" ? 0 : areaOf(activity);
  // Such as a smite, which adds to another attack.
  const isRider = type !== "attack" && area === 0 && range?.units === "self";
  if (isRider || (firstType && !damageType)) return null;
  return {
    damageType,
    fire: damageType === "fire",
    bonus: type === "attack" ? Number(labels?.modifier) || 0 : null,
    // Several squares or spheres count as one of the same size in all.
    area: area * Math.sqrt(target?.template?.count || 1),
    shape: SHAPES[target?.template?.type ?? ""] ?? "sphere",
    marks: area > 0 ? 1 : target?.affects?.count || 1,
    ...saveOf(activity),
    ...countOf(activity),
  };
}

/** Null for one that our rules cannot work out. */
export function effectOf(activity: Activity): Effect | null {
  const { type, item, labels, target, teleport } = activity;
  const known = item.type === "spell" && KNOWN_SPELLS[item.identifier ?? ""];
  if (known) return known;
  if (type === "teleport") return { kind: "teleport", range: feet(teleport?.value, teleport?.units) };
  const damage = plainFormula((labels?.damage ?? []).map(({ formula = "" }) => formula));
  const isOnSelf = target?.affects?.type === "self" && type !== "attack" && areaOf(activity) === 0;
  if (!damage || isOnSelf || NO_DAMAGE.includes(item.identifier ?? "")) return null;
  const effect = type === "heal" ? healingOf(activity, damage) : harmOf(activity);
  return effect && { damage, upcast: upcastOf(activity), ...rangeOf(activity), ...effect };
}
