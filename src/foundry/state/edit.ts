import { enablePatches, produceWithPatches } from "immer";
import { rulesetFor } from "../../battle/rulesets.ts";
import type { RulesetId } from "../../battle/state/kinds.ts";
import type { Ship } from "../../battle/state/ship.ts";
import { setting } from "../settings.ts";
import { actorAt, type ShipActor, shipOf } from "./actors.ts";
import { combatOf } from "./stage.ts";
import { writeActor } from "./write.ts";

enablePatches();

export function rulesetOf(actor: ShipActor): RulesetId {
  return rulesetFor("ships", combatOf(actor.uuid)?.system.stored.ruleset, setting("ruleset"));
}

/** An owner's change to their own ship, which needs no referee. It also forgets crew who have been deleted. */
export async function editShip(
  actor: ShipActor,
  edit: (ship: Ship, ruleset: RulesetId) => void,
): Promise<void> {
  const [after, patches] = produceWithPatches(shipOf(actor), (ship) => {
    for (const post of Object.values(ship.posts)) {
      if (!post.named.every(actorAt)) post.named = post.named.filter(actorAt);
    }
    edit(ship, rulesetOf(actor));
  });
  await writeActor(
    actor,
    after,
    patches.map(({ path }) => path.map(String)),
  );
}
