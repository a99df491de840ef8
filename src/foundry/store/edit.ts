import { isRecord, same, valueAt } from "../../engine/plain-data.ts";
import { editWithout } from "../../rulesets/3e/crew/stand-ins.ts";
import type { RulesetId } from "../../rulesets/3e/state/constants.ts";
import type { Ship } from "../../rulesets/3e/state/ship.ts";
import { rulesetFor } from "../../rulesets/index.ts";
import { setting } from "../settings.ts";
import { actorAt, namedCrewOf, type ShipActor, shipOf } from "./actors.ts";
import { combatOf } from "./battle-documents.ts";
import { writeActor } from "./write.ts";

export function rulesetOf(actor: ShipActor): RulesetId {
  return rulesetFor("ships", combatOf(actor.uuid)?.system.stored.ruleset, setting("ruleset"));
}

/** The fields that differ, and within each the members that do. */
function differences(before: object, after: object): string[][] {
  const keysAt = (path: string[]): string[] => {
    const [one, other] = [valueAt(before, path), valueAt(after, path)];
    if (!isRecord(one) || !isRecord(other)) return [];
    return Object.keys({ ...one, ...other }).filter((key) => !same(one[key], other[key]));
  };
  return keysAt([]).flatMap((field) => {
    const members = keysAt([field]).map((key) => [field, key]);
    return members.length > 0 ? members : [[field]];
  });
}

/** A write that is never answered holds up its field and later edits for no longer than this. */
const PATIENCE_MILLISECONDS = 5000;

let lastEdit: Promise<unknown> = Promise.resolve();

/** Runs this user's edits one at a time, so that each builds on what the one before it stored. */
export async function queueEdit(save: () => Promise<unknown>): Promise<void> {
  const earlier = lastEdit;
  let finish = (): void => undefined;
  const finished = new Promise<void>((resolve) => (finish = resolve));
  lastEdit = finished;
  await earlier;
  const timer = setTimeout(finish, PATIENCE_MILLISECONDS);
  try {
    await Promise.race([save(), finished]);
  } finally {
    clearTimeout(timer);
    finish();
  }
}

/** Lets an order wait for the figures that were typed before it. */
export function editsSaved(): Promise<unknown> {
  return lastEdit;
}

/** An owner's change to their own ship, which needs no referee. Missing crew stay listed, but fill no place. */
export function editShip(actor: ShipActor, edit: (ship: Ship, ruleset: RulesetId) => void): Promise<void> {
  return queueEdit(() => {
    const before = shipOf(actor);
    const ship = structuredClone(before);
    const missing = namedCrewOf(ship).filter((id) => !actorAt(id));
    editWithout(ship, missing, missing, () => edit(ship, rulesetOf(actor)));
    return writeActor(actor, ship, differences(before, ship));
  });
}
