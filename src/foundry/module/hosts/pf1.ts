import { withCrewChecks } from "../../documents/actor.ts";
import { PF1_ACTIONS } from "../actions/pf1.ts";
import { type HostAdapter, readAt } from "./adapter.ts";
import { isOurs, registerClass } from "./classes.ts";
import { takeHostDamage } from "./damage.ts";
import { THIRD_EDITION_FIGURES, thirdEditionSkills } from "./third-edition.ts";

type Target = Token.Implementation | Actor.Implementation;

interface DamageOptions {
  targets?: Target[] | null;
  asNonlethal?: boolean;
}

/** The parts of the host's own global that are used. */
declare const pf1: {
  documents: {
    actor: {
      ActorBasePF: typeof Actor;
      ActorPF: { applyDamage(value: number, options?: DamageOptions): Promise<unknown> };
    };
  };
};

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
    for (const actor of ours) await takeHostDamage(actor, value, options?.asNonlethal);
    const theirs = targets.filter((target) => !ours.some((actor) => actor === actorOf(target)));
    return theirs.length > 0 ? applyDamage(value, { ...options, targets: theirs }) : [];
  };
}

function guardActors(): void {
  class WithDamage extends pf1.documents.actor.ActorBasePF {
    /** The host's links for damage and healing call this on each selected Actor. */
    applyDamage(this: Actor.Implementation, value: number, options?: DamageOptions): Promise<void> {
      return takeHostDamage(this, value, options?.asNonlethal);
    }
  }
  // Its configured class is a Proxy that picks one by type, and ignores a subclass.
  registerClass("Actor", withCrewChecks(WithDamage as never));
}

export const PF1: HostAdapter = {
  versions: [10, 11],
  personTypes: ["character", "npc"],
  stopsAtZero: false,
  figures: { ...THIRD_EDITION_FIGURES, spot: readAt("skills.per.mod"), hide: readAt("skills.ste.mod") },
  actions: PF1_ACTIONS,
  skills: (actor) => thirdEditionSkills(actor, "PF1"),
  guards: { actors: guardActors, damage: shareDamage },
};
