// Data that a newer version has stored is never written to, since this one would lose what it does not know.
import { FORMAT } from "../engine/migrate.ts";
import { valueAt } from "../engine/plain-data.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import { MIGRATIONS } from "../formats/migrations.ts";
import type { BattleScope } from "../referee/history.ts";
import { isBattle, ownType } from "./host.ts";
import { t, warn } from "./i18n.ts";
import { setting, store, turnOnHouseRules } from "./settings.ts";
import { actorAt } from "./store/actors.ts";
import { battleStateOf } from "./store/battle-documents.ts";

type Stored = { documentName: string; _source: object } | null | undefined;

function formatOf(document: Stored): number {
  if (document instanceof Combat) return isBattle(document) ? battleStateOf(document).format : 0;
  return document && ownType(document) ? Number(valueAt(document._source, ["system", "format"])) : 0;
}

export function newerDocumentRefusal(document: Stored): Refusal | null {
  const format = formatOf(document);
  if (!(format > FORMAT)) return null;
  const name = valueAt(document?._source, ["name"]) as string | undefined;
  return name ? refusal("Newer.document", { name, format }) : refusal("Newer.battle", { format });
}

export function newerWorldRefusal(): Refusal | null {
  const format = setting("format");
  return format > FORMAT ? refusal("Newer.world", { format }) : null;
}

/** An edit to a document that has yet to be migrated would be migrated along with it. */
function olderDocumentRefusal(document: Stored): Refusal | null {
  const type = document?.documentName !== "ChatMessage" && document && ownType(document);
  const isOlder =
    type && MIGRATIONS.some(({ format, steps }) => format > formatOf(document) && type in steps);
  return isOlder ? refusal("unmigrated", { name: String(valueAt(document._source, ["name"])) }) : null;
}

/** No order is taken while the history of format 1 is only half moved, since that would pass for a command cut short. */
export function worldRefusal(): Refusal | null {
  return (
    newerWorldRefusal() ??
    (setting("journal").entries.length > 0 ? refusal("unmigrated", { name: t("Migration.history") }) : null)
  );
}

/** For the documents that a command is about to change. */
export function formatRefusal({ combat, actors }: BattleScope): Refusal | null {
  const documents = actors.map(actorAt).flatMap((actor) => [actor, ...(actor?.items ?? [])]);
  return (
    [game.combats.get(combat ?? ""), ...documents]
      .map((one) => newerDocumentRefusal(one) ?? olderDocumentRefusal(one))
      .find(Boolean) ?? null
  );
}

function mayUpdate(document: Stored, changes?: object): boolean {
  const setsFormat = valueAt(changes, ["system", "format"]) !== undefined;
  const refused = newerDocumentRefusal(document) ?? (setsFormat ? null : olderDocumentRefusal(document));
  warn(refused);
  return refused === null;
}

async function stampWorld(): Promise<void> {
  if (setting("format") === 0) await turnOnHouseRules();
  await store("format", FORMAT);
}

export function guardNewerData(): void {
  for (const hook of ["preUpdateActor", "preUpdateItem", "preUpdateCombat", "preUpdateChatMessage"] as const)
    Hooks.on(hook, mayUpdate);
  Hooks.on("preUpdateCombatant", ({ parent }) => mayUpdate(parent));
  Hooks.once("ready", () => {
    warn(newerWorldRefusal());
    if (game.user.isActiveGM && setting("format") < FORMAT) void stampWorld();
  });
}
