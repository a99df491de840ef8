import { distance, neighbour, type Position } from "../../../rulesets/3e/hexes/hex.ts";
import { setting } from "../../settings.ts";
import { centreOf, placementAt, positionOf } from "../../store/placement.ts";
import { failWith } from "../failure.ts";
import { hexesOf, placeToken, sampleScene } from "../quick-start/sample-scene.ts";
import { tryEach } from "./check.ts";

const LAYOUTS = ["HEXODDR", "HEXEVENR", "HEXODDQ", "HEXEVENQ"] as const;
const START = { q: 9, r: 6 };

function requireAt(token: TokenDocument.Implementation, wanted: Position): void {
  const found = positionOf(token);
  if (!found || distance(found, wanted) > 0 || found.heading !== wanted.heading)
    failWith("misplaced", { wanted: JSON.stringify(wanted), found: JSON.stringify(found) });
}

/** On each heading, a token must be read back where it was put, and must sail the way that its bow points. */
function sailAround(layout: (typeof LAYOUTS)[number]): void {
  const data = sampleScene(layout, setting("ruleset"), CONST.GRID_TYPES[layout]);
  const scene = new Scene.implementation(data as never);
  const token = new TokenDocument.implementation({ name: layout }, { parent: scene });
  for (let heading = 0; heading < 6; heading++) {
    const ahead = { ...neighbour(START, heading), heading };
    placeToken(token, { ...START, heading });
    requireAt(token, { ...START, heading });
    token.updateSource(placementAt(token, ahead) ?? {});
    requireAt(token, ahead);

    const [from, to] = [centreOf(hexesOf(scene), START), centreOf(hexesOf(scene), ahead)];
    const course = (Math.round((Math.atan2(from.x - to.x, to.y - from.y) * 180) / Math.PI) + 360) % 360;
    const bow = token._source.rotation;
    if (course !== bow % 360) failWith("askew", { bow, course });
  }
}

/** Nothing here is saved. */
export async function checkGrid(): Promise<string> {
  await tryEach(LAYOUTS, String, sailAround);
  return LAYOUTS.join(", ");
}
