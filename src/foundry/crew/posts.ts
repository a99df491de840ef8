// Changes to who holds the posts of a ship or a galleon. An owner makes them with no referee.
import { same } from "../../engine/plain-data.ts";
import { seat, unseat } from "../../rulesets/3e/crew/seating.ts";
import {
  editWithout,
  releaseStandIn,
  replaceWithHand,
  standInFor,
} from "../../rulesets/3e/crew/stand-ins.ts";
import { assign } from "../../rulesets/galleon/crew.ts";
import { galleonOf } from "../galleon/actors.ts";
import { actorAt, crewed, isShip, shipOf, type VesselActor } from "../store/actors.ts";
import { rulesetOf } from "../store/edit.ts";
import { writeActor } from "../store/write.ts";
import { missingCrew, type MissingPerson } from "./missing.ts";

async function store(actor: VesselActor, after: { posts: Record<string, object> }): Promise<void> {
  const { posts } = crewed(actor);
  const changed = Object.keys(after.posts).filter((id) => !same(posts[id], after.posts[id]));
  await writeActor(
    actor,
    after,
    changed.map((id) => ["posts", id]),
  );
}

/** Someone who is seated replaces a missing person: their namesake, or else one at the same post. */
function replacedBy(name: string, postId: string, missing: MissingPerson[]): string | undefined {
  const namesake = missing.find((one) => one.name === name);
  return (namesake ?? missing.find(({ post }) => post === postId && post !== "deck"))?.id;
}

/** Seats someone, or with null puts them ashore. */
export function reseat(actor: VesselActor, personId: string, postId: string | null): Promise<void> {
  const missing = missingCrew(actor);
  const absent = missing.map(({ id }) => id);
  const replaced = postId === null ? personId : replacedBy(actorAt(personId)?.name ?? "", postId, missing);
  const kept = absent.filter((id) => id !== replaced);
  if (!isShip(actor)) {
    const galleon = galleonOf(actor);
    editWithout(galleon, absent, kept, () => assign(galleon, personId, postId));
    return store(actor, galleon);
  }
  const ship = shipOf(actor);
  const ruleset = rulesetOf(actor);
  editWithout(ship, absent, kept, () =>
    postId === null ? unseat(ship, personId, ruleset) : seat(ship, personId, postId, ruleset),
  );
  return store(actor, ship);
}

/** Gives hands the posts of those who are `leaving`, and of the `missing`, who stay listed. */
export function handOver(
  actor: VesselActor,
  leaving: readonly string[],
  missing: readonly string[] = [],
): Promise<void> {
  if (!isShip(actor)) {
    // A galleon's hands work any post that nobody holds.
    const galleon = galleonOf(actor);
    for (const id of leaving) assign(galleon, id, null);
    return store(actor, galleon);
  }
  const ship = shipOf(actor);
  const ruleset = rulesetOf(actor);
  for (const id of leaving) replaceWithHand(ship, id, ruleset);
  standInFor(ship, missing, ruleset);
  return store(actor, ship);
}

export async function relieveStandIn(actor: VesselActor, personId: string): Promise<void> {
  if (!isShip(actor)) return;
  const ship = shipOf(actor);
  releaseStandIn(ship, personId, rulesetOf(actor));
  await store(actor, ship);
}
