// What pf1 and D35E keep in the same places.
import { valueAt } from "../../../engine/plain-data.ts";
import {
  type HostAdapter,
  type HostSkill,
  membersAt,
  numberAt,
  readAt,
  type Reading,
  readOrZero,
} from "./adapter.ts";

export const SPELLBOOKS = "attributes.spells.spellbooks";

/** The highest of the spellbooks that are in use. Spell-like abilities do not power a helm. */
function casterLevel(actor: Actor.Implementation): Reading {
  const books = membersAt(actor, SPELLBOOKS).filter(([id]) => id !== "spelllike");
  const levels = books
    .map(([id, { inUse }]) => (inUse === false ? 0 : numberAt(actor, `${SPELLBOOKS}.${id}.cl.total`)))
    .filter((one) => one !== null);
  return { path: `system.${SPELLBOOKS}.*.cl.total`, value: levels.length > 0 ? Math.max(...levels) : null };
}

export const THIRD_EDITION_FIGURES: HostAdapter["figures"] = {
  level: readAt("attributes.hd.total", "details.level.value"),
  casterLevel,
  baseAttack: readAt("attributes.bab.total"),
  armourClass: readAt("attributes.ac.normal.total"),
  hitPoints: readAt("attributes.hp.max"),
  initiative: readAt("attributes.init.total"),
  dexterity: readAt("abilities.dex.total"),
  intelligence: readAt("abilities.int.total"),
  fortitude: readAt("attributes.savingThrows.fort.total"),
  reflex: readAt("attributes.savingThrows.ref.total"),
  will: readAt("attributes.savingThrows.will.total"),
  leadership: readAt("skills.dip.mod"),
  heal: readAt("skills.hea.mod"),
  strength: readAt("abilities.str.mod"),
};

/** Every skill, and each Craft or Profession that a player has named. `config` is the host's key in `CONFIG`. */
export function thirdEditionSkills(actor: Actor.Implementation, config: string): HostSkill[] {
  const skill = (id: string, label: string, path: string): HostSkill => {
    const { path: ranksPath, value } = readOrZero(`${path}.rank`)(actor);
    return {
      id,
      label,
      bonus: readAt(`${path}.mod`)(actor),
      ranks: { path: ranksPath, value: value && Math.floor(value) },
    };
  };
  return membersAt(actor, "skills").flatMap(([key, data]) => {
    const label = game.i18n.localize(String(valueAt(CONFIG, [config, "skills", key]) ?? data.name ?? key));
    const named = membersAt(actor, `skills.${key}.subSkills`).map(([id, sub]) =>
      skill(`${key}.${id}`, `${label} (${String(sub.name)})`, `skills.${key}.subSkills.${id}`),
    );
    return [skill(key, label, `skills.${key}`), ...named];
  });
}
