// Puts a ship that is beyond the canvas's edge back on the map, when its token is placed by hand.
import { distance } from "../../rulesets/3e/hexes/hex.ts";
import { host } from "../host.ts";
import { hexesOffMap, hexGrid, hexUnder } from "../store/placement.ts";

export function clearOffMapOnMove(): void {
  Hooks.on("preUpdateToken", (token, changes) => {
    const grid = hexGrid(token.parent);
    const flag = `flags.${host.id}.offMap`;
    const setsFlag = foundry.utils.getProperty(changes, flag) !== undefined;
    if (!grid || setsFlag || hexesOffMap(token) === 0) return;
    const from = token._source;
    const to = { x: changes.x ?? from.x, y: changes.y ?? from.y };
    // Left in place, the flag would count again if the token came back to that hex.
    if (distance(hexUnder(grid, token, from), hexUnder(grid, token, to)) > 0)
      foundry.utils.setProperty(changes, flag, null);
  });
}
