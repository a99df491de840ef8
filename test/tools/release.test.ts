import { unzipSync } from "fflate";
import { beforeAll, describe, expect, it } from "vitest";
import { version } from "../../package.json";
import { zipFolder } from "../../tools/package.ts";
import { built } from "../support/build.ts";

let zip;
let manifest;

beforeAll(async () => {
  zip = unzipSync(await zipFolder(built("system")));
  manifest = JSON.parse(new TextDecoder().decode(zip["system.json"]));
});

describe("the system's zip", () => {
  it("has the manifest at its root, with the package's version and no claim to be verified", () => {
    expect(manifest).toMatchObject({ id: "wildspace", version });
    expect(manifest.compatibility).toEqual({ minimum: "13" });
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
      /^(system\.json|LICENSE|wildspace\.(js|css)|lang\/en\.json|(assets|battles|chunks|packs|templates)\/.+)$/;
    expect(Object.keys(zip).filter((path) => !system.test(path) || path.endsWith(".html"))).toEqual([]);
  });
});
