// Keeps a battle's state in flags on ordinary Combats, which stay valid while the module is off.
import * as v from "valibot";
import { valueAt } from "../../engine/plain-data.ts";
import type { Fields } from "../../engine/state/fields.ts";
import { COMBAT_FIELDS, COMBATANT_FIELDS } from "../data/documents.ts";
import { flagOf, type TurnStateStore, withFlags } from "../host.ts";
import { isVessel } from "../store/actors.ts";

/** Nothing checks a flag as it is stored, so a field that is absent or malformed is read as its default. */
export function withDefaults<Entries extends v.ObjectEntries>(
  entries: Entries,
  stored: unknown,
): Fields<Entries> {
  const fields = Object.entries(entries).map(([name, schema]) => {
    const { success, output } = v.safeParse(schema, valueAt(stored, [name]));
    return [name, success ? output : v.parse(schema, undefined)];
  });
  return Object.fromEntries(fields) as Fields<Entries>;
}

export const FLAG_STATE: TurnStateStore = {
  // A battle whose ships have all been deleted is still one, until somebody else joins it.
  isBattle(combat) {
    const first = combat.combatants.find(({ actor }) => !!actor)?.actor;
    return first ? isVessel(first) : flagOf(combat, "state") !== undefined;
  },
  read: (document) =>
    withDefaults(document instanceof Combat ? COMBAT_FIELDS : COMBATANT_FIELDS, flagOf(document, "state")),
  update: (state) => withFlags({ state }),
};
