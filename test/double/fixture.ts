import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import type { Seat } from "./seat.ts";
import { openWorld, type World } from "./world.ts";

/** A world of the toy system, which the tests of one file share. */
export interface SharedWorld {
  system: string;
  world: World;
  gm: Seat;
  /** Joins as that user the first time, and gives the same seat after that. */
  seat(name: "Ann" | "Aide"): Promise<Seat>;
}

export function shareWorld(generation: 13 | 14 = 14): SharedWorld {
  const seats = new Map<string, Promise<Seat>>();
  const shared = {
    seat(name) {
      const seat = seats.get(name) ?? shared.world.join(name);
      seats.set(name, seat);
      return seat;
    },
  } as SharedWorld;

  beforeAll(async () => {
    const fixture = join(import.meta.dirname, "fixture");
    const system = (shared.system = await mkdtemp(join(tmpdir(), "orchard-")));
    await cp(fixture, system, { recursive: true });
    await compilePack(join(fixture, "packs"), join(system, "packs/trees"));
    shared.world = await openWorld({
      system,
      generation,
      users: { GM: "gm", Aide: "assistant", Ann: "player" },
    });
    shared.gm = await shared.world.join("GM");
    await shared.gm.createScene();
  });
  afterEach(() => expect(shared.world.errors.splice(0)).toEqual([]));
  afterAll(async () => {
    await shared.world.close();
    await rm(shared.system, { recursive: true });
  });
  return shared;
}

/** Runs a script. If it returns a function, that is called once the world has settled, to give the outcome. */
export async function outcomeOf(seat: Seat, script: string): Promise<unknown> {
  await seat.run(`globalThis.outcome = await (async () => {${script}})()`);
  return seat.page.evaluate(`typeof outcome === "function" ? outcome() : outcome`);
}

/** Gives a function that declares a contract test: a script for the GM's tab, and the outcome that its source states. */
export function contractsOf(shared: SharedWorld) {
  return (claim: string, source: string, script: string, expected: unknown): void =>
    test(`${claim} [${source}]`, async () => expect(await outcomeOf(shared.gm, script)).toEqual(expected));
}
