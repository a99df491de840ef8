// pf1's variant of wounds and vigor. Both pools count as one of hit points, whose 0 is the wound threshold.
import { clamp } from "es-toolkit";
import * as v from "valibot";
import { valueAt } from "../../../engine/plain-data.ts";
import { flagOf, host } from "../../host.ts";
import { type Health, numberAt, readOrZero } from "./adapter.ts";

const PoolsSchema = v.object({ vigor: v.number(), wounds: v.number() });
type Pools = v.InferOutput<typeof PoolsSchema>;

/** How many earlier states are kept for Undo. */
const REMEMBERED = 20;

function usesVariant({ type }: Actor.Implementation): boolean {
  const config: unknown = game.settings.get("pf1" as never, "healthConfig" as never);
  return (
    valueAt(config, ["variants", (type as string) === "npc" ? "npc" : "pc", "useWoundsAndVigor"]) === true
  );
}

function poolsAt(actor: Actor.Implementation, field: "value" | "max"): Pools | null {
  const [vigor, wounds] = [
    numberAt(actor, `attributes.vigor.${field}`),
    numberAt(actor, `attributes.wounds.${field}`),
  ];
  return vigor === null || wounds === null ? null : { vigor, wounds };
}

/** Null for a character who has ordinary hit points. */
export function vigorAndWounds(actor: Actor.Implementation): Pools | null {
  return poolsAt(actor, "value") && usesVariant(actor) ? poolsAt(actor, "value") : null;
}

/**
 * Damage and healing both go to vigor first. An earlier state with the same sum is returned to instead, since
 * only that lets Undo give back the wound points that a blow took.
 */
export function changePools(now: Pools, change: number, mostVigor: number, earlier: readonly Pools[]): Pools {
  const total = now.vigor + now.wounds + change;
  const isOnTheWay = (pools: Pools): boolean =>
    pools.vigor + pools.wounds === total &&
    (pools.vigor - now.vigor) * change >= 0 &&
    (pools.wounds - now.wounds) * change >= 0;
  const vigor = clamp(now.vigor + change, 0, mostVigor);
  return earlier.findLast(isOnTheWay) ?? { vigor, wounds: total - vigor };
}

export function vigorHealth(actor: Actor.Implementation): Health | null {
  const [now, most] = [vigorAndWounds(actor), poolsAt(actor, "max")];
  if (!now || !most) return null;
  const threshold = numberAt(actor, "attributes.wounds.threshold") ?? 0;
  const value = now.vigor + now.wounds - threshold;
  return {
    current: { path: "system.attributes.vigor.value", value },
    max: { path: "system.attributes.vigor.max", value: most.vigor + most.wounds - threshold },
    temporary: readOrZero("attributes.vigor.temp")(actor),
    update(hitPoints) {
      const earlier = v.parse(v.fallback(v.array(PoolsSchema), []), flagOf(actor, "earlierPools"));
      const { vigor, wounds } = changePools(now, hitPoints - value, most.vigor, earlier);
      return {
        "system.attributes.vigor.value": vigor,
        "system.attributes.wounds.value": wounds,
        [`flags.${host.id}.earlierPools`]: [...earlier, now].slice(-REMEMBERED),
      };
    },
  };
}
