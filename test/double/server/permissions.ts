import {
  byId,
  chainOf,
  type Entry,
  type Patch,
  siblings,
  type Source,
  type WorldData,
  type WriteRequest,
} from "./records.ts";

export const OWNER = 3;
export const ROLES = { player: 1, assistant: 3, gm: 4 };

const COMBATANT_FIELDS = ["initiative", "defeated", "flags", "system"];

export const isGM = (user: Source): boolean => Number(user.role) >= ROLES.assistant;

/** An Assistant GM may change world settings, until the permission is taken from that role. */
export function mayChangeSettings(world: WorldData, user: Source): boolean {
  const granted = JSON.parse(world.settings["core.permissions"] ?? "{}") as Record<string, unknown[]>;
  return user.role === ROLES.gm || (granted.SETTINGS_MODIFY?.includes(user.role) ?? isGM(user));
}

/** What a player, with the default permissions, may write. */
export function playerMay(world: WorldData, user: Source, write: WriteRequest, entry: Entry): boolean {
  const { action, type, parentUuid } = write;
  const [root, token] = chainOf(world, parentUuid);
  const subject = token ?? entry.data ?? byId(siblings(world, type, root), entry.id);
  const keys = (entry.patches ?? []).map(({ path }) => path[0] ?? "");
  const updatesOnly = (...allowed: string[]): boolean =>
    action === "update" && keys.every((key) => allowed.includes(key));
  const owns = (ownership: Source["ownership"]): boolean =>
    (ownership?.[user._id] ?? ownership?.default) === OWNER;
  const ownsActorOf = (piece?: Source): boolean =>
    owns({ ...byId(world.records.Actor, piece?.actorId)?.ownership, ...piece?.delta?.ownership });
  const ownsCombatant = (combatant?: Source): boolean =>
    ownsActorOf(
      byId(byId(world.records.Scene, combatant?.sceneId)?.tokens as Source[], combatant?.tokenId) ??
        combatant,
    );
  const changesOwnCombatant = ({ path: [field, id, key = ""] }: Patch): boolean =>
    field !== "combatants" ||
    (COMBATANT_FIELDS.includes(key) && ownsCombatant(byId(siblings(world, "Combatant", subject), id)));

  if (keys.includes("ownership")) return false;
  if (token) return ownsActorOf(token);
  switch (type) {
    case "Combat":
      return updatesOnly("round", "turn", "combatants") && (entry.patches ?? []).every(changesOwnCombatant);
    case "Combatant":
      return ownsCombatant(subject) && (action === "create" || updatesOnly(...COMBATANT_FIELDS));
    case "Token":
      return action === "update" && ownsActorOf(subject) && !keys.includes("hidden");
    case "ChatMessage":
    case "Macro":
      return subject?.author === user._id;
    case "User":
      return entry.id === user._id && updatesOnly("hotbar", "flags", "character");
    case "Scene":
    case "Folder":
      return false;
    default:
      return root ? owns(root.ownership) : action !== "create" && owns(subject?.ownership);
  }
}
