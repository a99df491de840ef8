import { assign } from "../../battle/galleon/crew.ts";
import type { GalleonActor } from "../state/actors.ts";
import { writeActor } from "../state/write.ts";
import { galleonOf } from "./actors.ts";

/** An owner's change to their own galleon's crew, which needs no referee. Null puts the person ashore. */
export async function reassign(actor: GalleonActor, personId: string, post: string | null): Promise<void> {
  const ship = galleonOf(actor);
  assign(ship, personId, post);
  const paths = Object.keys(ship.posts).map((id) => ["posts", id]);
  await writeActor(actor, ship, paths);
}
