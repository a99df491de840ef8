import { sumBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import { refusal } from "../../../engine/refusal.ts";
import { overrideWhen } from "../../documents/override.ts";
import { warn } from "../../i18n.ts";
import { isVessel } from "../../store/actors.ts";
import { DND5E_ACTIONS } from "../actions/dnd5e.ts";
import {
  dataAt,
  type HostAdapter,
  type HostSkill,
  membersAt,
  numberAt,
  readAt,
  type Reading,
} from "./adapter.ts";
import { type DocumentClass, extendActors, isOurs, withCoreMethods } from "./classes.ts";
import { takeHostDamage } from "./damage.ts";
import { keepOutOfGroups } from "./dnd5e-groups.ts";
import { statBlockOf } from "./dnd5e-vehicles.ts";

interface Damage {
  value: number;
  type?: string;
}

type Damages = Damage[] | number;
/** Midi-QOL halves for a save in a hook of the host's, which reads figures that a ship lacks. */
type DamageOptions = { multiplier?: number; midi?: { saveMultiplier?: number } };

/** The host's card shows this before it is applied. A ship has no resistances. */
function calculateDamage(
  damages: Damages,
  { multiplier = 1, midi }: DamageOptions = {},
): Damage[] & { amount: number } {
  const signs: Partial<Record<string, number>> = { healing: -1, temphp: 0, maximum: 0 };
  const parts = (typeof damages === "number" ? [{ value: damages }] : damages).map((part: Damage) => ({
    ...part,
    value: Math.trunc(part.value * multiplier * (midi?.saveMultiplier ?? 1)) * (signs[part.type ?? ""] ?? 1),
    active: {},
  }));
  return Object.assign(parts, {
    amount: sumBy(parts, ({ value }) => value),
    temp: 0,
    tempMax: 0,
  });
}

const OWN_METHODS = {
  calculateDamage,
  async applyDamage(this: Actor.Implementation, damages: Damages, options?: DamageOptions): Promise<unknown> {
    await takeHostDamage(this, calculateDamage(damages, options).amount);
    return this;
  },
  applyTempHP(this: Actor.Implementation): Promise<unknown> {
    warn(refusal("noTemporary", { name: this.name }));
    return Promise.resolve(this);
  },
  /** At `ready` the host reads a cache on every Actor, which it makes only for its own. */
  prepareData(this: Actor.Implementation & { _clearCachedValues?(): void }): void {
    this._clearCachedValues?.();
    Actor.prototype.prepareData.call(this);
  },
};

function useCoreMethods(name: "Item" | "ChatMessage", Core: { prototype: object }): void {
  CONFIG[name].documentClass = withCoreMethods(CONFIG[name].documentClass as never, Core) as never;
}

/** Its tracker would fold unlinked ships of one kind into one row. */
function ungroupShips(): void {
  class Ungrouped extends (CONFIG.Combatant.documentClass as DocumentClass) {}
  overrideWhen(
    Ungrouped,
    "getGroupingKey",
    ({ actor }: Combatant.Implementation) => isVessel(actor),
    () => null,
  );
  CONFIG.Combatant.documentClass = Ungrouped as never;
}

/** From dnd5e 6, a token above the floor falls unless its Actor has a flying speed. */
function keepShipsAloft(): void {
  class Aloft extends (CONFIG.Token.documentClass as DocumentClass) {}
  if (!("_isFalling" in Aloft.prototype)) return;
  overrideWhen(
    Aloft,
    "_isFalling",
    ({ actor }: TokenDocument.Implementation) => isVessel(actor),
    () => false,
  );
  CONFIG.Token.documentClass = Aloft as never;
}

/** A change of shape mixes two creatures' data, so none of our Actors can take part in one. */
function refuseShapes(): void {
  const Base = CONFIG.Actor.documentClass as unknown as new () => {
    transformInto(...args: unknown[]): Promise<unknown>;
  };
  CONFIG.Actor.documentClass = class extends Base {
    override async transformInto(source: object, ...rest: unknown[]): Promise<unknown> {
      const ours = [this, source].find(isOurs) as Actor.Implementation | undefined;
      if (!ours) return super.transformInto(source, ...rest);
      warn(refusal("noShape", { name: ours.name }));
      return null;
    }
  } as never;
}

/** A form that a player has reverted stays in the world, without its mark. */
function earlierShapes({ _source }: Actor.Implementation): string[] {
  const flag = (name: string): unknown => valueAt(_source, ["flags", "dnd5e", name]);
  const ids = flag("isPolymorphed") && flag("previousActorIds");
  return Array.isArray(ids) ? ids.map(String) : [];
}

function casterLevel(actor: Actor.Implementation): Reading {
  const classes = actor.items.filter(({ type }) => (type as string) === "class");
  if (classes.length === 0 && (actor.type as string) === "npc")
    return readAt("attributes.spell.level")(actor);
  const levels = classes
    .filter((item) => (dataAt(item, "spellcasting.progression") ?? "none") !== "none")
    .map((item) => numberAt(item, "levels"));
  return {
    path: "items.class.system.levels",
    value: levels.includes(null) ? null : sumBy(levels, (one) => Number(one)),
  };
}

/** An NPC with no class goes by its challenge rating. */
function level(actor: Actor.Implementation): Reading {
  const own = readAt("details.level")(actor);
  return own.value || (actor.type as string) !== "npc" ? own : readAt("details.cr")(actor);
}

/** It has no ranks, so a proficient character's whole bonus stands for them. */
function skills(actor: Actor.Implementation): HostSkill[] {
  return (["skills", "tools"] as const).flatMap((group) =>
    membersAt(actor, group).map(([key]) => {
      const id = `${group}.${key}`;
      const named =
        valueAt(CONFIG, ["DND5E", "skills", key, "label"]) ?? valueAt(CONFIG, ["DND5E", "vehicleTypes", key]);
      const label = typeof named === "string" ? game.i18n.localize(named) : key;
      const [bonus, proficiency] = [readAt(`${id}.total`)(actor), readAt(`${id}.value`)(actor)];
      return { id, label, bonus, ranks: proficiency.value ? bonus : proficiency };
    }),
  );
}

export const DND5E: HostAdapter = {
  versions: [5, 6],
  personTypes: ["character", "npc"],
  stopsAtZero: true,
  figures: {
    level,
    casterLevel,
    baseAttack: readAt("attributes.prof"),
    armourClass: readAt("attributes.ac.value"),
    hitPoints: readAt("attributes.hp.effectiveMax", "attributes.hp.max"),
    initiative: readAt("attributes.init.total"),
    dexterity: readAt("abilities.dex.value"),
    intelligence: readAt("abilities.int.value"),
    fortitude: readAt("abilities.con.save.value"),
    reflex: readAt("abilities.dex.save.value"),
    will: readAt("abilities.wis.save.value"),
    spot: readAt("skills.prc.total"),
    leadership: readAt("skills.per.total"),
    heal: readAt("skills.med.total"),
    hide: readAt("skills.ste.total"),
    strength: readAt("skills.ath.total"),
  },
  scalesRanges: true,
  actions: DND5E_ACTIONS,
  skills,
  statBlockOf,
  earlierShapes,
  guards: {
    actors: () => void extendActors(OWN_METHODS),
    items: () => useCoreMethods("Item", Item),
    messages: () => useCoreMethods("ChatMessage", ChatMessage),
    combats: ungroupShips,
    groups: keepOutOfGroups,
    falling: keepShipsAloft,
    shapes: refuseShapes,
  },
};
