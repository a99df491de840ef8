// Which of the figures typed on a sheet go to the referee, as the `adjust` command.
import type { CommandOf } from "../../engine/command.ts";
import { ANY_ID, TALLIES, TALLY_NAMES } from "../../rulesets/3e/state/campaign.ts";
import { readTally } from "../../ui/forms/tally.ts";
import { shipInPlay } from "../crew/service.ts";
import { hasType } from "../host.ts";
import type { Edit } from "../sheets/base/edits.ts";
import type { Edited } from "../sheets/base/fields.ts";
import { isCrew, isShip } from "../store/actors.ts";

/** The ship that a document's field belongs to, the field's path as a tally has it, and a person's id. */
function placeOf(document: Edited, field: string): { ship: unknown; path: string[]; of?: string } {
  const path = field.split(".").slice(1);
  if (isCrew(document)) return { ship: shipInPlay(document), path, of: document.uuid };
  if (!hasType(document, "cargo")) return { ship: document, path };
  return { ship: document.parent, path: ["cargo", document.id ?? "", ...path] };
}

/** With no GM there is no referee, and someone who is the only owner present can clash with nobody. */
function isAlone(document: Edited): boolean {
  return !game.users.some(
    (user) => user.active && (user.isGM || (!user.isSelf && document.testUserPermission(user, "OWNER"))),
  );
}

/** The command for an edit, if it is a change such as "+3" or is to the purse. `value` is what the edit comes to here. */
export function adjustmentFor(document: Edited, edit: Edit, value: unknown): CommandOf<"adjust"> | null {
  if (document.pack || isAlone(document)) return null;
  const { ship, path, of } = placeOf(document, edit.path);
  const figure = TALLY_NAMES.find((name) =>
    TALLIES[name].path.every((key, depth) => key === ANY_ID || key === path[depth]),
  );
  if (!figure || !isShip(ship)) return null;
  const member = of ?? (TALLIES[figure].path.includes(ANY_ID) ? path[1] : undefined);
  const command = { type: "adjust", ship: ship.uuid, figure, ...(member && { of: member }) } as const;
  const read = readTally(String(edit.typed));
  if ("change" in read) return { ...command, by: read.change };
  return figure === "gold" ? { ...command, to: value as number | null } : null;
}
