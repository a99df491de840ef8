// Data that a newer version has stored is never written to, since this one would lose what it does not know.
import { FORMAT } from "../engine/migrate.ts";
import { valueAt } from "../engine/plain-data.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { BattleScope } from "../referee/history.ts";
import { warn } from "./i18n.ts";
import { setting, store } from "./settings.ts";
import { actorAt } from "./store/actors.ts";

type Stored = { _source: object } | null | undefined;

export function newerDocumentRefusal(document: Stored): Refusal | null {
  const format = Number(valueAt(document?._source, ["system", "format"]));
  if (!(format > FORMAT)) return null;
  const name = valueAt(document?._source, ["name"]) as string | undefined;
  return name ? refusal("Newer.document", { name, format }) : refusal("Newer.battle", { format });
}

export function newerWorldRefusal(): Refusal | null {
  const format = setting("format");
  return format > FORMAT ? refusal("Newer.world", { format }) : null;
}

/** For the documents that a command is about to change. */
export function newerRefusal({ combat, actors }: BattleScope): Refusal | null {
  const documents = actors.map(actorAt).flatMap((actor) => [actor, ...(actor?.items ?? [])]);
  return [game.combats.get(combat ?? ""), ...documents].map(newerDocumentRefusal).find(Boolean) ?? null;
}

function mayUpdate(document: Stored): boolean {
  const refused = newerDocumentRefusal(document);
  warn(refused);
  return refused === null;
}

export function guardNewerData(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateCombat", "preUpdateChatMessage"] as const)
    Hooks.on(hook, mayUpdate);
  Hooks.on("preUpdateCombatant", ({ parent }) => mayUpdate(parent));
  Hooks.once("ready", () => {
    warn(newerWorldRefusal());
    if (game.user.isActiveGM && setting("format") < FORMAT) void store("format", FORMAT);
  });
}
