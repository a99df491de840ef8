// The stand-in hosts, and the same two characters in each.
import { join } from "node:path";
import { describe } from "vitest";
import type { Seat } from "../../double/seat.ts";
import type { World, WorldOptions } from "../../double/world.ts";
import { button, launch, preparedWorld, seatCrew } from "../helpers.ts";
import { built, ROOT } from "../../support/build.ts";
import { WIZARD_5E } from "./host-items.ts";

const total = (value: number) => ({ total: value });

/** The same character as `WIZARD_5E`. */
function thirdEdition(hp: object, spot: string, hide: string) {
  const attributes = {
    hp: { max: 20, temp: 3, ...hp },
    hd: total(6),
    bab: total(3),
    init: total(2),
    ac: { normal: total(12) },
    savingThrows: { fort: total(0), ref: total(2), will: total(0) },
    spells: { spellbooks: { primary: { cl: total(6) }, spelllike: { cl: total(9) } } },
  };
  const pro = { mod: 0, rank: 0, subSkills: { pro1: { name: "Spelljammer pilot", mod: 5, rank: 3 } } };
  const skills = {
    [spot]: { mod: 3, rank: 3 },
    [hide]: { mod: 2, rank: 0 },
    dip: { mod: 4, rank: 4 },
    hea: { mod: 1, rank: 1 },
    pro,
  };
  return {
    system: {
      abilities: { dex: total(14), int: total(12), str: { mod: -1 } },
      attributes,
      skills,
      traits: {},
    },
  };
}

export const HOSTS = {
  dnd5e: {
    character: WIZARD_5E,
    levelUp: (uuid: string) =>
      `await (await fromUuid("${uuid}")).items.getName("Wizard").update({ "system.levels": 8 })`,
    damageSelected: (amount: number) =>
      `for (const { actor } of canvas.tokens.controlled) { const damages = [{ value: ${amount}, type: "fire" }]; actor.calculateDamage(damages); await actor.applyDamage(damages); }`,
  },
  pf1: {
    character: thirdEdition({ offset: 0 }, "per", "ste"),
    levelUp: (uuid: string) =>
      `await (await fromUuid("${uuid}")).update({ "system.attributes.spells.spellbooks.primary.cl.total": 8 })`,
    damageSelected: (amount: number) => `await pf1.documents.actor.ActorPF.applyDamage(${amount})`,
  },
  get D35E() {
    return {
      ...this.pf1,
      character: thirdEdition({ value: 20 }, "spt", "hid"),
      damageSelected: (amount: number) =>
        `await game.D35E.ActorDamageHelper.applyDamage({}, 25, 0, false, false, false, false, [{ roll: { total: ${amount} } }], {}, {}, {}, 0, false, false, null)`,
    };
  },
};

export type HostId = keyof typeof HOSTS;
export const HOST_IDS = Object.keys(HOSTS) as HostId[];

export function inHost(id: HostId, modules = [built("module")]) {
  return { system: join(ROOT, "test/hosts"), manifest: `${id}.json`, modules };
}

/** Declares the same tests for the module and for the system. The system's are a sweep, since most tests are played there. */
export function describePackages(tests: (options: Partial<WorldOptions>, name: string) => void) {
  describe("in the module", () => tests(inHost("dnd5e"), "the module"));
  describe("in the system", { tags: ["sweep"] }, () => tests({}, "the system"));
}

export function createCharacter(gm: Seat, id: HostId, name: string) {
  return gm.create("Actor", {
    name,
    type: "character",
    prototypeToken: { actorLink: true },
    ...HOSTS[id].character,
  });
}

export function hitPointsOf(seat: Seat, uuid: string) {
  return seat.run(
    `const { value, temp } = (await fromUuid("${uuid}")).system.attributes.hp; return [value, temp];`,
  );
}

/** Ann's Ilse is at the helm of the hammership, and Bob's Toma at its bow catapult. The squidship lies two hexes ahead. */
export async function crewedShips(world: World, gm: Seat, id: HostId) {
  await gm.createScene({ name: "Stars", grid: { type: 4, distance: 300 } });
  const hammer = await launch(gm, "Hammership", { i: 12, j: 14 }, { actorLink: true });
  const squid = await launch(gm, "Squidship", { i: 14, j: 14 }, { rotation: 180 });
  await gm.update(hammer.actor, { prototypeToken: { actorLink: true }, system: { speed: 0 } });
  await gm.update(squid.actor, { system: { speed: 0 } });
  const [ilse, toma] = [await createCharacter(gm, id, "Ilse"), await createCharacter(gm, id, "Toma")];
  for (const [person, player, post] of [
    [ilse, "Ann", "Helm"],
    [toma, "Bob", "Bow heavy catapult"],
  ]) {
    await gm.grant(person, { userId: world.userId(player) }, "OWNER");
    await seatCrew(gm, hammer.actor, person, post);
  }
  return { hammer, squid, ilse, toma };
}

export function crewedDuel(id: HostId) {
  return preparedWorld(["crewed"], inHost(id), (world, gm) => crewedShips(world, gm, id));
}

/** Each Combat's names, with a star before those of an active one. */
export function combatsIn(seat: Seat) {
  return seat.run(
    `return game.combats.map(({ active, combatants }) => (active ? "*" : "") + combatants.map(({ name }) => name).join(", "))`,
  );
}

export function postWindow(seat: Seat) {
  return seat.page.locator(".ws-guest");
}

export const send = (command: object) =>
  `await game.modules.get("wildspace-ships").api.send(${JSON.stringify(command)})`;
export const found = (uuid: string) => `(await fromUuid("${uuid}"))`;
export const undo = (gm: Seat) => gm.click(button(gm.messages, "Undo").last());

/** One ship's ballista hits a person aboard another, for three dice of these faces. */
export async function shoot(gm: Seat, ship: string, target: string, person: string, damage: number[]) {
  const weapon = await gm.run(`return ${found(ship)}.items.find(({ name }) => /ballista/.test(name)).id`);
  await gm.run(
    send({ type: "fire", ship, weapon, target, person, override: true, dice: { attack: [18], damage } }),
  );
}

/** Declares the same tests for each host. All but the first are a sweep. */
export function describeHosts(tests: (id: HostId) => void) {
  for (const [index, id] of HOST_IDS.entries())
    describe(`in ${id}`, { tags: index > 0 ? ["sweep"] : [] }, () => tests(id));
}
