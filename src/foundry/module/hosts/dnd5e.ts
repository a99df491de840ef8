import { valueAt } from "../../../engine/plain-data.ts";
import { refusal } from "../../../engine/refusal.ts";
import { overrideWhen } from "../../documents/override.ts";
import { warn } from "../../i18n.ts";
import { isVessel } from "../../store/actors.ts";
import { isRuled } from "../../store/ruled.ts";
import { DND5E_ACTIONS } from "../actions/dnd5e.ts";
import { DND5E_MONSTERS } from "../monsters/dnd5e.ts";
import { type HostAdapter, type NpcPack, readAt, readOrZero } from "./adapter.ts";
import { type DocumentClass, extendActors, isOurs, withCoreMethods } from "./classes.ts";
import { offerArmourClass } from "./defences.ts";
import { DND5E_BODY } from "./dnd5e-body.ts";
import { applyDamage, calculateDamage, withSaves } from "./dnd5e-cards.ts";
import { casterLevel, level, skills } from "./dnd5e-figures.ts";
import { keepOutOfGroups } from "./dnd5e-groups.ts";
import { statBlockOf } from "./dnd5e-vehicles.ts";
import { DND5E_GOODS } from "./goods.ts";
import { rollInitiativeInFights } from "./initiative.ts";

const OWN_METHODS = {
  calculateDamage,
  applyDamage,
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

/** A setting rolls hit points for each new token of an NPC. One that the referee copies or puts back keeps its wounds. */
function keepHitPoints(): void {
  const Base = CONFIG.Token.documentClass as unknown as new () => {
    _preCreate(data: object, options: object, user: object): Promise<unknown>;
  };
  CONFIG.Token.documentClass = class extends Base {
    override _preCreate(data: object, options: object, user: object): Promise<unknown> {
      if (isRuled(options)) foundry.utils.setProperty(options, "dnd5e.autoRollNPCHP", "no");
      return super._preCreate(data, options, user);
    }
  } as never;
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

/** The world's version of the rules comes first. */
function npcPacks(): NpcPack[] {
  const packs = [
    { pack: "dnd5e.actors24", marines: "mmGuard000000000", hands: "mmBandit00000000" },
    { pack: "dnd5e.monsters", marines: "E9CvDPDg5dFEpVjS", hands: "n4TEv7inVUkyZviN" },
  ];
  return game.settings.get("dnd5e" as "core", "rulesVersion" as never) === "legacy"
    ? packs.toReversed()
    : packs;
}

export const DND5E: HostAdapter = {
  versions: [5, 6],
  personTypes: ["character", "npc"],
  stopsAtZero: true,
  figures: {
    level,
    casterLevel,
    // A summoned creature has none of its own.
    baseAttack: readOrZero("attributes.prof"),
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
  monsters: DND5E_MONSTERS,
  npcPacks,
  skills,
  statBlockOf,
  earlierShapes,
  body: DND5E_BODY,
  goods: DND5E_GOODS,
  guards: {
    actors: () => void (CONFIG.Actor.documentClass = withSaves(extendActors(OWN_METHODS)) as never),
    items: () => useCoreMethods("Item", Item),
    messages: () => useCoreMethods("ChatMessage", ChatMessage),
    combats: ungroupShips,
    groups: keepOutOfGroups,
    falling: keepShipsAloft,
    tokens: keepHitPoints,
    shapes: refuseShapes,
    defences: () => offerArmourClass((value) => ({ value })),
    initiative: () => rollInitiativeInFights(CONFIG.Actor.documentClass),
  },
};
