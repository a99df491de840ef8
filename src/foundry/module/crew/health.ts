// A host character's hit points, and what goes with falling and with being healed.
import * as v from "valibot";
import { valueAt } from "../../../engine/plain-data.ts";
import type { Person } from "../../../engine/state/person.ts";
import { flagOf, host } from "../../host.ts";
import { queued } from "../../store/edit.ts";
import { isRuled } from "../../store/ruled.ts";
import { dataAt, type Health, HIT_POINTS, readAt, readOrZero } from "../hosts/adapter.ts";
import { hostAdapter } from "../hosts/index.ts";
import { withDefaults } from "../turn-state.ts";

/** What the last healing of someone who was down has ended, kept so that Undo can bring it back. */
const REVIVAL_FIELDS = {
  /** New for each write, so that every one of them is seen as a change. */
  id: v.optional(v.string(), ""),
  isUndone: v.optional(v.boolean(), false),
  statuses: v.optional(v.array(v.string()), []),
  /** By path under `system`. */
  values: v.optional(v.array(v.tuple([v.string(), v.union([v.number(), v.boolean()])])), []),
};

export function healthOf(actor: Actor.Implementation): Health {
  return (
    hostAdapter().health?.(actor) ?? {
      current: readAt(HIT_POINTS.value)(actor),
      temporary: readOrZero(HIT_POINTS.temporary)(actor),
      update: (hitPoints) => ({ [`system.${HIT_POINTS.value}`]: hitPoints }),
    }
  );
}

/** Our rules only ever wake someone, so a change that leaves them unconscious or dying is an Undo. */
export function revivalUpdate(actor: Actor.Implementation, { incapacity, dying }: Person): object {
  const { body } = hostAdapter();
  const isUndone = incapacity === "unconscious" || dying === true;
  const resets = Object.entries(body?.resetByHealing ?? {}).filter(
    ([path]) => dataAt(actor, path) !== undefined,
  );
  const ended = isUndone
    ? withDefaults(REVIVAL_FIELDS, flagOf(actor, "revival"))
    : {
        statuses: body?.downStatuses?.(actor) ?? [],
        values: resets.map(([path]) => [path, dataAt(actor, path)] as const),
      };
  return {
    ...Object.fromEntries(
      (isUndone ? ended.values : resets).map(([path, value]) => [`system.${path}`, value]),
    ),
    [`flags.${host.id}.revival`]: { ...ended, isUndone, id: foundry.utils.randomID() },
  };
}

async function setStatuses(actor: Actor.Implementation, statuses: string[], active: boolean): Promise<void> {
  for (const status of statuses) await actor.toggleStatusEffect(status, { active });
}

/** Statuses are documents of their own, so they follow the update that `revivalUpdate` gave. */
export function watchRevivals(): void {
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    if (userId !== game.user.id) return;
    if (isRuled(options) && valueAt(changes, ["flags", host.id, "revival"])) {
      const { statuses, isUndone } = withDefaults(REVIVAL_FIELDS, flagOf(actor, "revival"));
      void queued(() => setStatuses(actor, statuses, isUndone));
    } else if (
      flagOf(actor, "deathSaves") &&
      actor.statuses.has("stable") &&
      Number(healthOf(actor).current.value) > 0
    )
      // The host's own healing leaves the status that a death save gave, which would spare them the next time.
      void queued(() => setStatuses(actor, ["stable"], false));
  });
}
