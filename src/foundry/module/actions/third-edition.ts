// What the Items of pf1 and D35E have in common.
import type { Save } from "../../../engine/dice/d20.ts";
import { canHarm } from "../../../engine/dice/formula.ts";
import type { PersonalAttack } from "../../../engine/state/person.ts";
import { dataAt, membersAt, numberAt } from "../hosts/adapter.ts";
import { SPELLBOOKS } from "../hosts/third-edition.ts";
import {
  ammunitionIn,
  type AttackFigures,
  damageTypeOf,
  type HostSlots,
  MASS_HEALING,
  type Uses,
} from "./adapter.ts";

/** As much of either host's Item as both are asked for. */
export interface ThirdEditionItem {
  id: string;
  name: string;
  type: string;
  actor: Actor.Implementation;
  /** The uses left and the most, as the host counts them. */
  charges: number;
  maxCharges: number;
  isCharged: boolean;
  system: {
    level?: number;
    spellbook?: string;
    atWill?: boolean;
    quantity?: number;
    uses?: { per?: string | null };
  };
}

/** One action, in the words that both hosts use. */
export interface ActionData {
  name: string;
  actionType: string;
  /** Null if it has none that our dice can roll. */
  damage: string | null;
  damageType: unknown;
  /** One for each attack of a full attack, or none if it cannot miss. */
  bonuses: number[];
  /** Its rays or missiles, where the host counts those apart from attacks. */
  count?: number;
  /** In feet: one increment, and the furthest. */
  range: [number, number];
  template: { type?: string | undefined; size?: string | number | undefined } | undefined;
  /** Such as "Reflex half". */
  save: string;
  dc: number;
}

type Cost = Pick<AttackFigures, "spellLevel" | "book"> & Partial<Uses>;

/** The activations that fit in a round. */
export const IN_A_ROUND = ["standard", "attack", "full", "round", "move", "swift", "action"];

const KNOWN_SPELLS: [name: RegExp, Partial<PersonalAttack>][] = [
  [/^(bless|prayer)$/i, { kind: "aid", bonus: 1 }],
  [/^dimension door/i, { kind: "teleport" }],
  [/^(greater )?teleport(, greater)?$/i, { kind: "teleport", range: Infinity }],
  // Their dice are no damage, or are dealt later.
  [/^(energy drain|enervation|explosive runes|power word|regenerate|sleep|spike )/i, { kind: "help" }],
];
const SAVES: [word: RegExp, Save][] = [
  [/fort/i, "fortitude"],
  [/ref/i, "reflex"],
  [/will/i, "will"],
];
const SHAPES: Partial<Record<string, PersonalAttack["shape"]>> = { cone: "cone", ray: "line", rect: "cube" };

function saveOf({ save: words, dc }: ActionData): Partial<PersonalAttack> {
  const [, save] = SAVES.find(([word]) => word.test(words)) ?? [];
  // A partial save spares some other effect, and none of the damage.
  if (!save || !dc || /partial/i.test(words)) return {};
  return { save, dc, onSave: /negates/i.test(words) ? "none" : "half" };
}

/** Null for what is no spell and that our rules cannot work out. */
export function figuresOf(item: ThirdEditionItem, data: ActionData): AttackFigures | null {
  const { name, damage, bonuses, template } = data;
  const [range, furthest] = data.range;
  const isSpell = item.type === "spell";
  const known = isSpell && KNOWN_SPELLS.find(([pattern]) => pattern.test(item.name))?.[1];
  if (known) return { name, range, ...known };
  if (!damage || !canHarm(damage)) return isSpell ? { name, kind: "help" } : null;
  if (data.actionType === "heal")
    return { name, kind: "healing", damage, range, marks: /\bmass\b/i.test(name) ? MASS_HEALING : 1 };
  const [bonus = null, second] = bonuses;
  const area = (template?.type && Number(template.size)) || 0;
  const damageType = damageTypeOf(data.damageType);
  return {
    name,
    damage,
    damageType,
    fire: damageType === "fire",
    bonus,
    count: Math.max(data.count ?? 1, bonuses.length),
    falloff: (bonus ?? 0) - (second ?? bonus ?? 0),
    range: range || area,
    longRange: furthest > range ? furthest : 0,
    area,
    shape: SHAPES[template?.type ?? ""] ?? "sphere",
    ...saveOf(data),
  };
}

/** Neither host lets a spell take a higher slot, so each level of each spellbook counts as a book of its own. */
function bookOf(spellbook: string, level: number): string {
  return `${spellbook}-${level}`;
}

export function slotsOf(actor: Actor.Implementation): Record<string, HostSlots> {
  const books = membersAt(actor, SPELLBOOKS).filter(
    ([, { spontaneous, inUse }]) => spontaneous && inUse !== false,
  );
  const slots = books.flatMap(([id]) =>
    membersAt(actor, `${SPELLBOOKS}.${id}.spells`).flatMap(([key, { value, max }]): [string, HostSlots][] => {
      const [level, path] = [Number(key.replace("spell", "")), `${SPELLBOOKS}.${id}.spells.${key}.value`];
      const book = bookOf(id, level);
      return level > 0 && max
        ? [[book, { level, value: Number(value) || 0, max: Number(max), book, path }]]
        : [];
    }),
  );
  return Object.fromEntries(slots);
}

function countedAt(item: ThirdEditionItem, path: string): Uses {
  const leave: Uses["leave"] = (uses) => [item as never, { [`system.${path}`]: uses }];
  return { uses: item.charges, maxUses: item.maxCharges, leave };
}

/** `prepared` is where the host counts a prepared spell's castings. Null for a spell that is not prepared today. */
export function costOf(item: ThirdEditionItem, prepared: { left: string; most: string }): Cost | null {
  const { level = 0, spellbook = "primary", atWill, uses } = item.system;
  if (item.type !== "spell") {
    if (!item.isCharged) return {};
    return (uses?.per === "single" && ammunitionIn([item])) || countedAt(item, "uses.value");
  }
  if (atWill) return { spellLevel: 0 };
  if (dataAt(item.actor, `${SPELLBOOKS}.${spellbook}.spontaneous`))
    return { spellLevel: level, book: bookOf(spellbook, level) };
  return numberAt(item, prepared.most) || item.charges > 0
    ? { spellLevel: level, ...countedAt(item, prepared.left) }
    : null;
}
