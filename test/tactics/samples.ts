import { HotSeat } from "../../src/battle/hot-seat.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";

const { battles } = readLibrary(ROOT);

export const SAMPLES = [...battles.keys()];

/** A sample battle, played up to where it opens. */
export function sample(name: string) {
  return HotSeat.replay(structuredClone(battles.get(name))) as HotSeat;
}
