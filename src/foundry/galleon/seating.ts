import { produceWithPatches } from "immer";
import { assign } from "../../battle/galleon/crew.ts";
import type { GalleonActor } from "../state/actors.ts";
import { writeActor } from "../state/write.ts";
import { galleonOf } from "./actors.ts";

/** An owner's change to their own galleon's crew, which needs no referee. Null puts the person ashore. */
export async function reassign(actor: GalleonActor, personId: string, post: string | null): Promise<void> {
  const [after, patches] = produceWithPatches(galleonOf(actor), (ship) => assign(ship, personId, post));
  await writeActor(
    actor,
    after,
    patches.map(({ path }) => path.map(String)),
  );
}
