import { LocalBattle } from "../../src/referee/local-battle.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { ROOT } from "../support/build.ts";

const { battles } = readLibrary(ROOT);

export const SAMPLES = [...battles.keys()];

/** A sample battle, played up to where it opens. */
export function sample(name: string) {
  return LocalBattle.open(structuredClone(battles.get(name))) as LocalBattle;
}
