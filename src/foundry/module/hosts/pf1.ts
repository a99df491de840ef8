import { sumBy } from "es-toolkit";
import { valueAt } from "../../../engine/plain-data.ts";
import type { TypedDamage } from "../../../rulesets/3e/crew/casualties.ts";
import { withCrewChecks } from "../../documents/actor.ts";
import { damageTypeOf } from "../actions/adapter.ts";
import { PF1_ACTIONS } from "../actions/pf1.ts";
import { THIRD_EDITION_MONSTERS } from "../monsters/third-edition.ts";
import { type HostAdapter, readAt } from "./adapter.ts";
import { listOf } from "./body.ts";
import { isOurs, registerClass } from "./classes.ts";
import { takeHostDamage } from "./damage.ts";
import { offerArmourClass, rollSavingThrow } from "./defences.ts";
import { PF1_GOODS } from "./goods.ts";
import { rollInitiativeInFights } from "./initiative.ts";
import { vigorHealth } from "./pf1-wounds.ts";
import { PF1_BODY } from "./third-edition-body.ts";
import { THIRD_EDITION_FIGURES, thirdEditionSkills } from "./third-edition.ts";

type Target = Token.Implementation | Actor.Implementation;

interface DamageOptions {
  /** The rolls behind a card's figure. pf1 10 lists each one's types in `values`. */
  instances?: { value?: number; types?: unknown }[];
  /** pf1 11 halves with this, where pf1 10 gives half the figure. */
  ratio?: number;
  targets?: Target[] | null;
  asNonlethal?: boolean;
}

/** The parts of the host's own global that are used. */
declare const pf1: {
  documents: {
    actor: {
      ActorBasePF: typeof Actor;
      ActorPF: { prototype: object; applyDamage(value: number, options?: DamageOptions): Promise<unknown> };
    };
  };
};

/** Shares a card's figure among the types of its rolls, whose sum it may be a half or a multiple of. */
function partsOf(value: number, { instances = [], ratio = 1 }: DamageOptions = {}): TypedDamage[] {
  const [whole, rolled] = [Math.trunc(value * ratio), sumBy(instances, (roll) => roll.value ?? 0)];
  const parts = (whole > 0 && rolled > 0 ? instances : []).map(({ value: share = 0, types }) => ({
    type: [...listOf(types), ...listOf(valueAt(types, ["values"]))].map(damageTypeOf).find(Boolean) ?? null,
    total: Math.floor((whole * share) / rolled),
  }));
  const [first = { type: null, total: 0 }, ...others] = parts;
  return [{ ...first, total: whole - sumBy(others, ({ total }) => total) }, ...others];
}

/** Its damage cards apply to the selected tokens, and would read hit points that a ship lacks. */
function shareDamage(): void {
  const { ActorPF } = pf1.documents.actor;
  const applyDamage = ActorPF.applyDamage.bind(ActorPF);
  const actorOf = (target: Target): Actor.Implementation | null =>
    target instanceof Actor ? target : target.actor;
  ActorPF.applyDamage = async (value, options) => {
    const targets = options?.targets ?? canvas.tokens?.controlled ?? [];
    const ours = targets
      .map(actorOf)
      .filter((actor): actor is Actor.Implementation => !!actor && isOurs(actor));
    if (ours.length === 0) return applyDamage(value, options);
    for (const actor of ours) await takeHostDamage(actor, partsOf(value, options), options?.asNonlethal);
    const theirs = targets.filter((target) => !ours.some((actor) => actor === actorOf(target)));
    return theirs.length > 0 ? applyDamage(value, { ...options, targets: theirs }) : [];
  };
}

function guardActors(): void {
  class WithDamage extends pf1.documents.actor.ActorBasePF {
    /** The host's links for damage and healing call this on each selected Actor. */
    applyDamage(this: Actor.Implementation, value: number, options?: DamageOptions): Promise<void> {
      return takeHostDamage(this, partsOf(value, options), options?.asNonlethal);
    }

    rollSavingThrow(this: Actor.Implementation, name: string): Promise<unknown> {
      return rollSavingThrow.call(this, name);
    }

    /** A click on a target's AC calls this. The sheet shows a user only what they may know. */
    displayDefenseCard(this: Actor.Implementation): void {
      if (this.testUserPermission(game.user, "LIMITED")) void this.sheet?.render({ force: true } as never);
    }
  }
  // Its configured class is a Proxy that picks one by type, and ignores a subclass.
  registerClass("Actor", withCrewChecks(WithDamage as never));
}

export const PF1: HostAdapter = {
  versions: [10, 11],
  personTypes: ["character", "npc"],
  stopsAtZero: false,
  figures: {
    ...THIRD_EDITION_FIGURES,
    hitPoints: (actor) => vigorHealth(actor)?.max ?? readAt("attributes.hp.max")(actor),
    spot: readAt("skills.per.mod"),
    hide: readAt("skills.ste.mod"),
  },
  actions: PF1_ACTIONS,
  monsters: THIRD_EDITION_MONSTERS,
  npcPacks: () => [{ pack: "pf1.basic-monsters", marines: "1bVX2NlPu6sxQxpg", hands: "1bVX2NlPu6sxQxpg" }],
  skills: (actor) => thirdEditionSkills(actor, "PF1"),
  health: vigorHealth,
  body: PF1_BODY,
  goods: PF1_GOODS,
  guards: {
    actors: guardActors,
    damage: shareDamage,
    defences: () =>
      offerArmourClass((total) => ({ normal: { total }, touch: { total }, flatFooted: { total } })),
    initiative: () => rollInitiativeInFights(pf1.documents.actor.ActorPF),
  },
};
