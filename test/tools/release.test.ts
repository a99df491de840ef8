import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import lock from "../../package-lock.json";
import { version } from "../../package.json";
import { stamped, zipFolder } from "../../tools/package.ts";
import { MODULE, SYSTEM } from "../../tools/targets/packages.ts";
import { built } from "../support/build.ts";

let zip;
let manifest;

beforeAll(async () => {
  zip = unzipSync(await zipFolder(built("system")));
  manifest = JSON.parse(new TextDecoder().decode(zip["system.json"]));
});

describe("the system's zip", () => {
  it("has the manifest at its root, with the package's version and the builds of Foundry that it is for", () => {
    expect(manifest).toMatchObject({ id: "wildspace", version });
    expect(manifest.compatibility).toEqual({
      minimum: expect.stringMatching(/^13\.\d+$/),
      verified: "14",
    });
  });

  it("holds every file that the manifest names", () => {
    const { esmodules, styles, languages, packs, license } = manifest;
    const named = [
      ...esmodules,
      ...styles,
      license,
      ...languages.map(({ path }) => path),
      ...packs.map(({ path }) => `${path}/CURRENT`),
    ];
    expect(Object.keys(zip)).toEqual(expect.arrayContaining(named));
  });

  it("holds only the system", () => {
    const system =
      /^(system\.json|LICENSE|wildspace\.(js|css)|lang\/en\.json|(assets|battles|chunks|packs|sounds|templates)\/.+)$/;
    expect(Object.keys(zip).filter((path) => !system.test(path) || path.endsWith(".html"))).toEqual([]);
  });

  it("holds Foundry's templates, and none of the practice table's", () => {
    const templates = Object.keys(zip).filter((path) => path.startsWith("templates/"));
    expect(templates).toContain("templates/panel/helm.hbs");
    expect(templates.filter((path) => path.includes("practice"))).toEqual([]);
  });
});

describe("the module's zip", () => {
  let files;
  const text = (path: string) => new TextDecoder().decode(files[path]);
  beforeAll(async () => void (files = unzipSync(await zipFolder(built("module")))));

  it("has each compendium of Actors or Items once for each host, and none of the system's own settings", () => {
    const module = JSON.parse(text("module.json"));
    expect(
      module.packs.filter(({ label }) => label === "Ships").map(({ name, system }) => [name, system]),
    ).toEqual([
      ["ships-dnd5e", "dnd5e"],
      ["ships-pf1", "pf1"],
      ["ships-d35e", "D35E"],
    ]);
    expect(module.packs.filter(({ path }) => !files[`${path}/CURRENT`])).toEqual([]);
    expect([module.grid, module.initiative, module.socket]).toEqual([undefined, undefined, true]);
  });

  it("names no file of the system's, and styles nothing of the host's", () => {
    expect(
      Object.keys(files).filter(
        (path) => /^(battles|templates)/.test(path) && text(path).includes("systems/wildspace"),
      ),
    ).toEqual([]);
    const rules = [...text("wildspace.css").matchAll(/([^{}]+)\{([^{}]*)\}/g)];
    const foreign = rules.filter(
      ([, selector, body]) =>
        !/[.#]wildspace|\.ws-|^(from|to|\d+%)/.test(selector) && !/^(--[^;]+;?)+$/.test(body),
    );
    expect([rules.length > 100, foreign.map(([, selector]) => selector)]).toEqual([true, []]);
  });
});

describe("the manifest of a release", () => {
  const run = {
    GITHUB_SERVER_URL: "https://git.example",
    GITHUB_REPOSITORY: "fleet/fork",
    GITHUB_REF_TYPE: "tag",
    GITHUB_REF_NAME: `v${version}`,
  };

  it("points to the repository that releases it: the latest manifest, and this version's zip", () => {
    expect(stamped(SYSTEM, run)).toEqual({
      ...manifest,
      url: "https://git.example/fleet/fork",
      bugs: "https://git.example/fleet/fork/issues",
      manifest: "https://git.example/fleet/fork/releases/latest/download/system.json",
      download: `https://git.example/fleet/fork/releases/download/v${version}/wildspace.zip`,
    });
  });

  it("of the module points to its own manifest and zip", () => {
    expect(stamped(MODULE, run)).toMatchObject({
      id: "wildspace-ships",
      version,
      manifest: expect.stringMatching(/latest\/download\/module.json$/),
      download: expect.stringMatching(/\/wildspace-ships.zip$/),
    });
  });

  it("is refused when the tag is not its version", () => {
    expect(() => stamped(SYSTEM, { ...run, GITHUB_REF_NAME: "v99.0.0" })).toThrow(
      `The tag is v99.0.0, but system.json has version ${version}`,
    );
  });

  it.each([{}, { ...run, GITHUB_REF_TYPE: "branch", GITHUB_REF_NAME: "main" }])(
    "names no address unless a tag is being released",
    (env) => expect(JSON.stringify(stamped(SYSTEM, env))).not.toContain("://"),
  );
});

it("the lock file names no registry but npm's own", () => {
  const addresses = Object.values(lock.packages).flatMap(({ resolved }) => resolved ?? []);
  expect(addresses.filter((url) => !url.startsWith("https://registry.npmjs.org/"))).toEqual([]);
});
