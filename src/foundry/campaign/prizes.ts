// A prize that is kept becomes a linked Actor, so that it outlasts its token and its scene.
import { countingDice } from "../../engine/dice/dice.ts";
import { isRefusal, refusal } from "../../engine/refusal.ts";
import { resolve } from "../../engine/resolve.ts";
import { playable } from "../../rulesets/rulings.ts";
import type { UiPort } from "../../ui/dispatch.ts";
import { createInPlaceOfToken } from "../crew/linking.ts";
import { handOver } from "../crew/posts.ts";
import { t } from "../i18n.ts";
import { actorAt, crewOf, isShip, presentActor, type VesselActor } from "../store/actors.ts";
import { reasonOf } from "../tools/failure.ts";
import { shipInWorld } from "./subject.ts";

/** Gives the UUID of the ship in the sidebar, which is made from an unlinked token's own. */
async function linked(prize: VesselActor, captor: Actor.Implementation | null): Promise<string> {
  const { token } = prize;
  if (!token) {
    await prize.update({ prototypeToken: { actorLink: true } });
    return prize.uuid;
  }
  const base = token.baseActor;
  const { ownership, ...data } = prize.toObject();
  const filed = { ...data, folder: captor?.folder?.id ?? null };
  const made = await createInPlaceOfToken(filed, token.name);
  if (!isShip(made)) throw new Error(t("Referee.dropped"));
  if (!(await token.update({ actorId: made.id, actorLink: true }))) {
    await made.delete();
    throw new Error(t("Referee.dropped"));
  }
  if (isShip(base)) await handOver(base, crewOf(made));
  return made.uuid;
}

/** Links the prize once its command is known to stand, and then sends that for the linked Actor. */
export function keepingPort(port: UiPort): UiPort {
  return {
    ...port,
    async send(command) {
      if (command.type !== "keepPrize") return port.send(command);
      const prize = presentActor(command.target);
      const shown = isShip(prize) && shipInWorld(prize, { other: command.ship });
      if (!shown) return refusal("noSuchShip");
      const asked = { ...command, target: prize.uuid };
      if (isRefusal(resolve(playable(shown.context), asked, countingDice()))) return port.send(asked);
      try {
        await prize.sheet?.close();
        return await port.send({ ...command, target: await linked(prize, actorAt(command.ship)) });
      } catch (error) {
        return refusal("unwritten", { reason: reasonOf(error) });
      }
    },
  };
}
