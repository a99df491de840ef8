import { existsSync } from "node:fs";
import { join } from "node:path";
import sanitizeHtml from "sanitize-html";
import * as v from "valibot";
import { beforeAll, describe, expect, it } from "vitest";
import language from "../../lang/cards.en.json";
import { FORMAT } from "../../src/engine/migrate.ts";
import manifest from "../../system.json";
import { inScratchFolder } from "../../tools/files.ts";
import { compilePacks, readPack } from "../../tools/packs/compile.ts";
import { readLibrary } from "../../tools/packs/library.ts";
import { SYSTEM } from "../../tools/targets/packages.ts";
import { ROOT } from "../support/build.ts";
import { ShipSchema } from "../support/engine.ts";
import { SKILL_WEAPON_TABLE, weapon } from "../support/weapons.ts";

const packs = {};
const named = (pack, name) => packs[pack].find((document) => document.name === name);
const everyDocument = () =>
  Object.values(packs)
    .flat()
    .flatMap((document) => [document, ...(document.items ?? document.results ?? document.pages ?? [])]);

beforeAll(() =>
  inScratchFolder(async (folder) => {
    await compilePacks(readLibrary(ROOT), SYSTEM, folder);
    for (const { name, path } of manifest.packs) packs[name] = await readPack(join(folder, path));
  }),
);

describe("the compiled packs", () => {
  it("hold every source", () => {
    const counts = Object.entries(packs).map(([name, documents]) => [name, documents.length]);
    expect(Object.fromEntries(counts)).toMatchObject({
      ships: 40,
      weapons: 20,
      galleons: 5,
      modules: 15,
      feats: 7,
      crew: 12,
      criticals: 2,
    });
  });

  it("give every document, embedded or not, an id of its own, a core version and a picture that ships", () => {
    const documents = everyDocument();
    expect(new Set(documents.map(({ _id }) => _id)).size).toBe(documents.length);
    for (const { _id, _stats } of documents) {
      expect(_id).toMatch(/^[A-Za-z0-9]{16}$/);
      expect(_stats.coreVersion).toMatch(/^13\.\d+$/);
    }
    const journal = packs.guide.flatMap((entry) => [entry, ...entry.pages]);
    for (const { img } of documents.filter((document) => !journal.includes(document)))
      expect(existsSync(img.replace(/^systems\/wildspace/, ROOT)), img).toBe(true);
  });

  it("keep their ids from one release to the next, since worlds link to them", () => {
    // printf ships/hammership | sha256sum
    expect(named("ships", "Hammership")._id).toBe("138b990ac68a4f07");
  });

  it("store a ship's weapons as Items whose ids are its posts", () => {
    const { system, items } = named("ships", "Hammership");
    expect(items.map(({ _id, type, name }) => [type, name, system.posts[_id].hands])).toEqual([
      ["weapon", "Bow heavy catapult", 5],
      ["weapon", "Midships heavy catapult", 5],
      ["weapon", "Aft heavy ballista", 4],
    ]);
    expect(items[0].system).toEqual({
      ...named("weapons", "Heavy Catapult").system,
      arcs: ["fore", "port", "starboard"],
    });
  });

  it("give the eleven weapons of Skill-based 3e its printed figures, and give no other weapon any", () => {
    const stored = packs.weapons.flatMap(({ name, system }) => {
      const profile = system.profiles["skill-based"];
      return profile ? [[name.toLowerCase(), profile]] : [];
    });
    const printed = Object.keys(SKILL_WEAPON_TABLE).map((name) => [
      name,
      weapon(name).profiles["skill-based"],
    ]);
    expect(Object.fromEntries(stored)).toEqual(Object.fromEntries(printed));
  });

  it("hold descriptions that a sanitiser leaves as they are", () => {
    const descriptions = everyDocument().flatMap(({ system }) => system?.description ?? []);
    expect(descriptions.join()).toContain("'");
    expect(descriptions.map((html) => sanitizeHtml(html))).toEqual(descriptions);
  });

  it("store in a ship all that the engine needs, and nothing that belongs to a token or a battle", () => {
    for (const { name, system } of packs.ships) {
      const { format, description, artRotation, ...figures } = system;
      expect([format, description.slice(0, 3), artRotation]).toEqual([FORMAT, "<p>", 0]);
      const {
        id,
        name: _,
        img,
        hidden,
        played,
        position,
        slot,
        weapons,
        cargo,
        ...read
      } = v.parse(ShipSchema, { id: name, name, ...figures });
      expect(figures).toEqual(read);
    }
  });

  it("give each ship token a hull of its own, shown to its owners only, and link crew tokens", () => {
    const wasp = named("ships", "Wasp");
    expect(wasp.prototypeToken).toMatchObject({
      name: "Wasp",
      texture: { src: wasp.img },
      actorLink: false,
      bar1: { attribute: "hull" },
      displayBars: 40,
    });
    expect(packs.crew.every(({ prototypeToken }) => prototypeToken.actorLink)).toBe(true);
  });

  it("leave a feat's family to be chosen, but choose it for the sample crew", () => {
    expect(packs.feats.map(({ system }) => system.family)).toEqual(Array(7).fill(null));
    expect(named("crew", "Loader Pim Tallow").items).toMatchObject([
      { type: "feat", name: "Heavy Weapon Proficiency", system: { kind: "proficiency", family: "catapult" } },
      { type: "feat", name: "Heavy Weapon Loader", system: { kind: "loader", family: "catapult" } },
    ]);
  });

  it("hold the printed critical table, each row naming its effect", () => {
    const [{ formula, results }] = packs.criticals;
    const rolls = {};
    for (const { name, range, flags } of results) {
      const { effect } = flags.wildspace;
      expect([name, range[0]]).toEqual([language.WILDSPACE.Critical[effect].name, range[1]]);
      (rolls[effect] ??= []).push(range[0]);
    }
    expect(formula).toBe("1d20");
    expect(rolls).toEqual({
      double: [1],
      "deck-casualty": [2, 6, 13],
      "interior-casualty": [3],
      shaken: [4, 10, 15],
      "weapon-damaged": [5, 14],
      holed: [7, 16],
      "maneuver-loss": [8, 17],
      triple: [9, 18],
      fire: [11],
      "speed-loss": [12, 19],
      shock: [20],
    });
  });
});
