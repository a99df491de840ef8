import type { BattleFile } from "../../src/engine/battle-file.ts";
import { orRefuse, type Refusal } from "../../src/engine/refusal.ts";
import { Bridge } from "../../src/practice/battle/bridge.ts";
import { beginBattle } from "../../src/practice/battle/opening.ts";
import type { Table } from "../../src/practice/battle/table.ts";
import { guideOf } from "../../src/practice/views/guide.ts";
import { RULESETS } from "../../src/rulesets/index.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";

export const LIBRARY = readLibrary(ROOT);

export function stock(slug: string) {
  return (LIBRARY.vessels.ships.get(slug) ?? LIBRARY.vessels.galleons.get(slug)) as never;
}

export async function begun(file: string | BattleFile, side: string | null, seed = 1, openBook = true) {
  const sample = typeof file === "string" ? file : null;
  const chosen = typeof file === "string" ? (LIBRARY.battles.get(file) as BattleFile) : file;
  return orRefuse(await beginBattle(chosen, { sample, side, seed, openBook }));
}

/** Blue heads for Red, which is `apart` hexes dead ahead and heads for Blue. Blue has the first turn. */
export function duel(apart = 2, more: Partial<BattleFile> = {}): BattleFile {
  const mirror = LIBRARY.battles.get("mirror") as BattleFile;
  const ships = mirror.ships.map((ship, index) => ({
    ...ship,
    speed: 0,
    position: { q: index * apart, r: 0, heading: index === 0 ? 5 : 2 },
  }));
  return { ...mirror, ships, commands: [{ type: "start", dice: { initiative: [20, 1] } }], ...more };
}

/** A bridge whose clicks go straight to its table. */
export function bridgeOf(table: Table) {
  const refusals: Refusal[] = [];
  const bridge: Bridge = new Bridge(table, {
    commandSchema: RULESETS.commandSchema,
    ask: async () => null,
    warn: (refusal) => refusals.push(refusal),
    async send(order) {
      bridge.noteTarget();
      const refused = await table.play(order);
      bridge.follow();
      return refused;
    },
  });
  return {
    bridge,
    refusals,
    click: (order: string, data = {}) => bridge.panel.click({ data: { order, ...data }, modified: false }),
    guide: () => guideOf(bridge, bridge.shown && bridge.panel.view(bridge.shown)),
  };
}

/** Lets the computer play until the player is wanted. */
export async function awaitPlayer(table: Table) {
  while (table.computerDue !== undefined && !table.awaitsAnswer) orRefuse(await table.playComputer());
}
