// Keeps ships and the host's characters in Combats of their own, whichever the tracker is showing.
import * as v from "valibot";
import { refusal } from "../../engine/refusal.ts";
import { mayJoinBattle } from "../documents/defaults.ts";
import { host, isBattle, ownType } from "../host.ts";
import { t, warn } from "../i18n.ts";
import { isReferee } from "../referee/election.ts";
import { isVessel } from "../store/actors.ts";
import { queued } from "../store/edit.ts";
import { recordOf } from "./deck/record.ts";
import { offerAmongShips } from "./monsters/offer.ts";

/** A player may not open a Combat, so they ask the referee to. `combat` is the one that they tried to join. */
const JoinRequest = v.object({
  kind: v.literal("joinCombat"),
  combat: v.string(),
  entrant: v.object({
    actorId: v.nullable(v.string()),
    tokenId: v.nullable(v.string()),
    sceneId: v.nullable(v.string()),
    hidden: v.boolean(),
  }),
});

/** Whether the first to ask to join an empty Combat was a vessel. Several may ask before any of them is in it. */
const claims = new WeakMap<Combat.Implementation, boolean>();

/** Undefined for a Combat that is still open to either. */
function isForVessels(combat: Combat.Implementation): boolean | undefined {
  return combat.combatants.some(({ actor }) => !!actor) ? isBattle(combat) : claims.get(combat);
}

/** A Combat of the newcomer's own sort on their scene, and if there are several, one under way. */
function combatFor(
  { actor, sceneId }: Combatant.Implementation,
  from: Combat.Implementation,
): Combat.Implementation | undefined {
  const scenes = [from.scene?.id, sceneId];
  const fitting = game.combats.filter(
    (one) => (!one.scene || scenes.includes(one.scene.id)) && isForVessels(one) === isVessel(actor),
  );
  return fitting.find(({ started }) => started) ?? fitting[0];
}

function sayWhere({ actor, name }: Combatant.Implementation): void {
  const text = t(isVessel(actor) ? "Guest.joinedBattle" : "Guest.joinedFight", { name: name ?? "" });
  ui.notifications?.info(foundry.utils.escapeHTML(text));
}

function askReferee(newcomer: Combatant.Implementation, from: Combat.Implementation): void {
  if (!game.users.activeGM) return warn(refusal("noGMToJoin", { name: newcomer.name ?? "" }));
  const { actorId, tokenId, sceneId, hidden } = newcomer;
  game.socket.emit(host.channel, {
    kind: "joinCombat",
    combat: from.id,
    entrant: { actorId, tokenId, sceneId, hidden },
  });
  sayWhere(newcomer);
}

/** A Combat that is under way stays in the tracker. */
async function joinOther(newcomer: Combatant.Implementation, from: Combat.Implementation): Promise<void> {
  const fitting = combatFor(newcomer, from);
  if (!fitting && !game.user.isGM) return askReferee(newcomer, from);
  const combat =
    fitting ?? (await Combat.implementation.create({ scene: from.scene?.id ?? null, active: false }));
  if (!combat) return;
  const isIn = (): boolean =>
    combat.combatants.some(
      ({ tokenId, actorId }) => tokenId === newcomer.tokenId && actorId === newcomer.actorId,
    );
  if (!isIn()) await combat.createEmbeddedDocuments("Combatant", [newcomer.toObject()]);
  if (!isIn()) return;
  if (game.user.isGM && !from.started && !game.combats.active?.started) await combat.activate();
  sayWhere(newcomer);
}

function onMessage(data: unknown, senderId: string): void {
  if (!isReferee() || !v.is(JoinRequest, data)) return;
  const [from, sender] = [game.combats.get(data.combat), game.users.get(senderId)];
  if (!from || !sender) return;
  const newcomer = new Combatant.implementation(v.parse(JoinRequest, data).entrant, { parent: from });
  if (newcomer.actor?.testUserPermission(sender, "OWNER")) void queued(() => joinOther(newcomer, from));
}

/** One with no Actor, such as a D35E buff, is of neither sort. It may join any Combat but a battle. */
function mayJoinWithoutActor(
  { tokenId, name }: Combatant.Implementation,
  combat: Combat.Implementation,
): boolean {
  if (!isBattle(combat)) return true;
  // The host adds a buff unasked, so only a token's refusal is worth a notice.
  if (tokenId) warn(refusal("onlyShips", { name: name ?? "" }));
  return false;
}

/** Sends a newcomer to a Combat of its own sort, and gives whether it may join this one. */
function sortCombatant(combatant: Combatant.Implementation): boolean {
  const { parent: combat, actor } = combatant;
  if (!combat) return true;
  if (!actor) return mayJoinWithoutActor(combatant, combat);
  if (isForVessels(combat) !== false && offerAmongShips(combatant.token, combat)) return false;
  const vessel = isVessel(actor);
  if (isForVessels(combat) === undefined) {
    claims.set(combat, vessel);
    setTimeout(() => claims.delete(combat));
  }
  if (!vessel && ownType(actor) && !recordOf(combat))
    warn(refusal("onlyShips", { name: combatant.name ?? "" }));
  else if (isForVessels(combat) === vessel) return !vessel || mayJoinBattle(combatant);
  else void queued(() => joinOther(combatant, combat));
  return false;
}

export function keepCombatsApart(): void {
  Hooks.on("preCreateCombatant", sortCombatant);
  Hooks.once("ready", () => game.socket.on(host.channel, onMessage));
}
