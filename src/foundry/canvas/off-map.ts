// Puts a ship that is beyond the canvas's edge back on the map, when its token is placed by hand.
import { flagOf, withFlags } from "../host.ts";
import { hexesOffMap } from "../store/placement.ts";
import { RULED } from "../store/ruled.ts";

/** It waits until the token has moved, since a drag may yet be vetoed. */
export function clearOffMapOnMove(): void {
  Hooks.on("updateToken", (token, changes, _operation, userId) => {
    const moved = userId === game.user.id && ("x" in changes || "y" in changes);
    // Left in place, the flag would count again if the token came back to the hex that it waited in.
    if (moved && flagOf(token, "offMap") && hexesOffMap(token) === 0)
      void token.update(withFlags({ offMap: null }), { ...RULED } as never);
  });
}
