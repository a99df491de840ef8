// The figures of a dnd5e character that are not simply read from one path.
import { sumBy } from "es-toolkit";
import { abilityModifier } from "../../../engine/dice/d20.ts";
import { valueAt } from "../../../engine/plain-data.ts";
import { dataAt, type HostSkill, membersAt, numberAt, readAt, type Reading, readOrZero } from "./adapter.ts";

/** The parts of the host's own global that are used. */
declare const dnd5e: { documents: { Trait?: { keyLabel(key: string, options: object): string } } };

const VEHICLES = ["vehicle", "air", "land", "space", "water"];

function itemsOfType({ items }: Actor.Implementation, type: string): Item.Implementation[] {
  return items.filter((item) => (item.type as string) === type);
}

/** A monster of the 2024 rules has no caster level, and counts as the lowest that can cast its highest spell. */
function npcCasterLevel(actor: Actor.Implementation): Reading {
  const given = readOrZero("attributes.spell.level")(actor);
  const levels = itemsOfType(actor, "spell").map((spell) => numberAt(spell, "level") ?? 0);
  if (given.value || levels.length === 0) return given;
  return { path: "items.spell.system.level", value: Math.max(1, 2 * Math.max(...levels) - 1) };
}

export function casterLevel(actor: Actor.Implementation): Reading {
  // An Item's own `spellcasting` takes in its subclass, which is where an Eldritch Knight's comes from.
  const progression = (item: Item.Implementation): unknown =>
    valueAt((item as { spellcasting?: unknown }).spellcasting ?? dataAt(item, "spellcasting"), [
      "progression",
    ]);
  const levels = itemsOfType(actor, "class")
    .filter((item) => (progression(item) ?? "none") !== "none")
    .map((item) => numberAt(item, "levels"));
  if (levels.length === 0 && (actor.type as string) === "npc") return npcCasterLevel(actor);
  return {
    path: "items.class.system.levels",
    value: levels.includes(null) ? null : sumBy(levels, (one) => Number(one)),
  };
}

/** An NPC with no class goes by its challenge rating, which a summoned creature lacks. */
export function level(actor: Actor.Implementation): Reading {
  const own = readAt("details.level")(actor);
  return own.value || (actor.type as string) !== "npc" ? own : readOrZero("details.cr")(actor);
}

function labelOf(group: "skills" | "tools", key: string): string {
  const label =
    group === "tools"
      ? dnd5e.documents.Trait?.keyLabel(key, { trait: "tool" })
      : valueAt(CONFIG, ["DND5E", "skills", key, "label"]);
  return typeof label === "string" ? game.i18n.localize(label) : key;
}

/** The host rolls a tool with Intelligence unless told otherwise. A vehicle is steered with Dexterity, if that is better. */
function withDexterity(actor: Actor.Implementation, id: string, bonus: Reading): Reading {
  const modifier = (ability: unknown): number =>
    abilityModifier(numberAt(actor, `abilities.${String(ability)}.value`) ?? 10);
  const gain = Math.max(0, modifier("dex") - modifier(dataAt(actor, `${id}.ability`)));
  return bonus.value === null ? bonus : { ...bonus, value: bonus.value + gain };
}

/** It has no ranks, so a proficient character's whole bonus stands for them. */
export function skills(actor: Actor.Implementation): HostSkill[] {
  return (["skills", "tools"] as const).flatMap((group) =>
    membersAt(actor, group).map(([key]) => {
      const id = `${group}.${key}`;
      const [total, proficiency] = [readAt(`${id}.total`)(actor), readAt(`${id}.value`)(actor)];
      const bonus = group === "tools" && VEHICLES.includes(key) ? withDexterity(actor, id, total) : total;
      return { id, label: labelOf(group, key), bonus, ranks: proficiency.value ? bonus : proficiency };
    }),
  );
}
