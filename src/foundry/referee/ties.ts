// Keeps vessels from staying tied to one that has been deleted, and a copy from being tied to its original's.
import { describeFields, withIds } from "../../engine/state/describe.ts";
import { namedCrewOf } from "../../engine/state/vessel.ts";
import { nextTask } from "../../referee/waiting.ts";
import { RULESETS } from "../../rulesets/index.ts";
import { isOurs } from "../refresh.ts";
import { actorAt, everyVessel, isVessel, kindOf, type VesselActor, sharedVesselOf } from "../store/actors.ts";
import { combatantOf, combatOf, combatStateOf } from "../store/battle-documents.ts";
import { isRuled } from "../store/ruled.ts";
import { isReferee } from "./election.ts";
import { sendOrWarn } from "./send.ts";

/** The other vessels that a vessel names, in its figures or its combat state. */
function tiesOf(actor: VesselActor): string[] {
  const [kind, vessel] = [kindOf(actor), sharedVesselOf(actor)];
  const combat = combatOf(actor.uuid);
  const combatant = combat && combatantOf(combat, actor.uuid);
  const own = [...Object.keys(vessel.weapons), ...namedCrewOf(vessel)];
  const ties: string[] = [];
  const fields = describeFields({ ...kind.fields, ...RULESETS.combatStateFields(kind) });
  withIds(
    { kind: "group", nullable: false, fields },
    { ...vessel, ...(combatant && combatStateOf(combatant)) },
    (id, names) => (names !== "person" && !own.includes(id) && ties.push(id), id),
  );
  return ties;
}

let isLooking = false;

/** Looks through the world once, however many documents were deleted together. */
async function castOffFromDeleted(options: object): Promise<void> {
  if (!isReferee() || isRuled(options) || isLooking) return;
  isLooking = true;
  await nextTask();
  isLooking = false;
  for (const actor of everyVessel())
    if (tiesOf(actor).some((id) => !actorAt(id))) void sendOrWarn({ type: "castOff", ship: actor.uuid });
}

/** A copy is in no battle, so it stands down: it is grappled to nothing, and its boarders are back aboard. */
function standCopiesDown(actors: unknown[], options: object): void {
  if (!isReferee() || isRuled(options)) return;
  for (const actor of actors.filter(isVessel))
    if (!actor.pack && tiesOf(actor).length > 0) void sendOrWarn({ type: "standDown", ships: [actor.uuid] });
}

/** A linked token is no copy: it shows the Actor itself. */
function unlinkedActors(tokens: TokenDocument.Implementation[]): unknown[] {
  return tokens.filter(({ actorLink, pack }) => !actorLink && !pack).map(({ actor }) => actor);
}

export function watchTies(): void {
  Hooks.on("createActor", (actor, options) => standCopiesDown([actor], options));
  Hooks.on("createToken", (token, options) => standCopiesDown(unlinkedActors([token]), options));
  Hooks.on("createScene", ({ tokens }, options) => standCopiesDown(unlinkedActors(tokens.contents), options));
  Hooks.on("deleteActor", (actor, options) => void (isOurs(actor) && castOffFromDeleted(options)));
  Hooks.on("deleteToken", ({ actor }, options) => void (isOurs(actor) && castOffFromDeleted(options)));
  Hooks.on("deleteScene", (_scene, options) => void castOffFromDeleted(options));
  // Linking a token, or giving it another Actor, makes it another vessel.
  Hooks.on("updateToken", (_token, changes, options) => {
    if ("actorLink" in changes || "actorId" in changes) void castOffFromDeleted(options);
  });
}
