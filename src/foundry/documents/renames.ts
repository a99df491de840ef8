// The tracker, target lists and cards call a ship by its token's name, so tokens follow a renamed Actor.
// A token that was given a name of its own keeps it.
import { NUMBER } from "../../ui/names.ts";
import { ownType } from "../host.ts";

/** Carries the old name from the user who renames to every client. */
interface Renaming {
  wildspaceOldNames?: Record<string, string>;
}

function beforeUpdate(actor: Actor.Implementation, changes: Actor.UpdateData, options: object): void {
  const { name } = changes;
  if (typeof name !== "string" || name === actor.name || !ownType(actor)) return;
  ((options as Renaming).wildspaceOldNames ??= {})[actor.id ?? ""] = actor.name;
  const follows = !actor.isToken && actor.prototypeToken.name === actor.name;
  if (follows && changes.prototypeToken?.name === undefined)
    foundry.utils.setProperty(changes, "prototypeToken.name", name);
}

/** The token's new name, or null if it keeps the one that it has. */
function nameFor(
  token: TokenDocument.Implementation,
  actor: Actor.Implementation,
  oldName: string,
): string | null {
  const number = token.name === oldName ? "" : (NUMBER.exec(token.name)?.[0] ?? "");
  if (token.name !== oldName + number || !token.isOwner) return null;
  if (actor.isToken) return token === actor.token ? actor.name : null;
  // An unlinked token's own Actor may have been renamed apart from its base.
  return token.actorId === actor.id && token.actor?.name === actor.name ? actor.name + number : null;
}

async function renameTokens(actor: Actor.Implementation, oldName: string): Promise<void> {
  await Promise.all(
    game.scenes.contents.map(async (scene) => {
      const updates = scene.tokens.contents.flatMap((token) => {
        const name = nameFor(token, actor, oldName);
        return name === null ? [] : [{ _id: token.id, name }];
      });
      if (updates.length > 0) await scene.updateEmbeddedDocuments("Token", updates);
    }),
  );
}

export function watchRenames(): void {
  Hooks.on("preUpdateActor", beforeUpdate);
  Hooks.on("updateActor", (actor, _changes, options, userId) => {
    const oldName = (options as Renaming).wildspaceOldNames?.[actor.id ?? ""];
    // A GM may rename every token, where the user may own only some.
    const acts = (game.users.activeGM?.id ?? userId) === game.user.id;
    if (oldName !== undefined && acts && !actor.pack) void renameTokens(actor, oldName);
  });
}
