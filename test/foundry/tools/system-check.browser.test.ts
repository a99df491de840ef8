import { expect, test } from "vitest";
import manifest from "../../../system.json";
import { RULESETS } from "../../../src/rulesets/index.ts";
import { begun, button, duelAlone, generation, joinAsGM, newWorld, nextTurn } from "../helpers.ts";

async function check(gm) {
  const window = await gm.openMenu("wildspace.SystemCheck");
  await gm.click(button(window, "Run the check"));
  return { window, report: await window.getByRole("textbox", { name: "Report" }).inputValue() };
}

/** The faults that a test has caused on purpose. */
function expectErrors(world, pattern) {
  expect(world.errors.splice(0).filter((error) => !pattern.test(error))).toEqual([]);
}

test("it passes mid-battle, unseen, and leaves no trace", async () => {
  const { world, gm, ann } = await begun();
  await nextTurn(gm);
  const before = world.exportData();
  await ann.run(`
    const places = "#actors .directory-list, #combat .token-name, #chat, #notifications";
    const view = () => [...document.querySelectorAll(places)].map(({ textContent }) => textContent);
    globalThis.views = new Set([view().join()]);
    new MutationObserver(() => views.add(view().join())).observe(document.body, { childList: true, subtree: true });
    Hooks.on("updateWorldTime", () => views.add("time passed"));
    Hooks.on("canvasReady", () => views.add("the scene changed"));`);

  const { window, report } = await check(gm);
  expect(report).toContain(`Wildspace ${manifest.version} on Foundry ${generation}.`);
  expect(report).toMatch(/\[Passed\] Sheets: ship, .*crew, .*weapon, .*feat/);
  expect(report).toContain("[Passed] Descriptions: Stored as <p>The captain's café &amp; galley");
  expect(report).toContain("[Passed] Keeping a prize");
  expect(report).toMatch(/\[Passed\] A deck scene: It kept its \d\d tiles and \d\d walls/);
  expect(report).toContain('[Passed] Defeated ships: The status "dead"');
  expect(report).toContain("[Passed] Hex grids: HEXODDR, HEXEVENR, HEXODDQ, HEXEVENQ");
  expect(report).toMatch(
    /\[Passed\] Ship art turns.*\n\[Passed\] Terrain art.*\n\[Passed\] Ships in one hex/,
  );
  expect(report).toMatch(/\[Passed\] Effects.*\n\[Passed\] Sounds.*\n\[Passed\] Action bar/);
  expect(report).toContain("[Passed] Battle: Classic 3e: start, volley, steer, endTurn");
  expect(report).toMatch(/\[Passed\] Battle: Space Galleon: .*carryOut/);
  expect(report.match(/\[Passed\] Battle/g)).toHaveLength(RULESETS.ids.length);
  expect(report).toContain(
    "[Passed] Unlinked tokens: Classic 3e: start, harm, addCondition, clearCondition, volley, steer, endTurn",
  );
  expect(report).toMatch(/\[Passed\] Unlinked tokens: Space Galleon: start, damageModule, .*carryOut/);
  expect(report).toMatch(/Everything passed\.$/);
  expect(await ann.run("return [...views].slice(1);")).toEqual([]);

  const after = world.exportData();
  for (const kind of Object.keys(after.records))
    expect(after.records[kind]).toEqual(before.records[kind] ?? []);
  const journal = ({ settings }) =>
    Object.keys(settings)
      .filter((key) => key.startsWith("wildspace.history-"))
      .map((key) => JSON.parse(settings[key]))
      .filter(({ entry }) => entry)
      .sort((a, b) => a.number - b.number)
      .map(({ entry }) => entry.id);
  expect(journal(before)).not.toEqual([]);
  expect([after.worldTime, journal(after)]).toEqual([before.worldTime, journal(before)]);
  expect(after.settings["wildspace.settled"]).toBe(before.settings["wildspace.settled"]);

  await gm.page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await gm.click(button(window, "Copy the report"));
  expect(await gm.run("return navigator.clipboard.readText();")).toBe(report);
});

test(
  "it names a broken pack, a short one, a missing template, one that does not parse, locked art and terrain over the tokens",
  { tags: ["sweep"] },
  async () => {
    const { world, gm } = await duelAlone();
    const documents = () => Object.values(world.exportData().records).flat().length;
    const before = documents();
    world.breakPack("weapons");
    await world.breakFile("templates/sheets/item.hbs");
    await gm.route("**/panel/form.hbs", (route) => route.fulfill({ body: "{{#if open}}" }));
    await gm.run('game.packs.get("wildspace.feats").getDocuments = async () => [];');
    await gm.run(`
    Hooks.on("preCreateToken", (token) => void token.updateSource({ lockRotation: true }));
    foundry.canvas.groups.PrimaryCanvasGroup.SORT_LAYERS.TILES = 900;
    document.querySelector("#hotbar").style.marginTop = "-40px";
    Hooks.on("refreshToken", (token) => token.mesh.position.copyFrom(token.center));`);

    const { window, report } = await check(gm);
    expect(report).toContain("[Failed] Compendiums: wildspace.weapons: The pack weapons cannot be read.");
    expect(report).toContain("wildspace.feats: Only 0 of its");
    expect(report).toContain("[Failed] Templates: panel/form: Parse error on line 1");
    expect(report).toContain("sheets/item: systems/wildspace/templates/sheets/item.hbs could not be fetched");
    expect(report).toMatch(/\[Failed\] Sheets: weapon: .*sheets\/item\.hbs/);
    expect(report).toMatch(/\[Failed\] Ship art turns: .*Lock Artwork Rotation on/);
    expect(report).toContain(
      "[Failed] Terrain art: Terrain is drawn beneath the background or above a token.",
    );
    expect(report).toContain("[Failed] Ships in one hex: A token's picture does not stay where it is drawn.");
    expect(report).toContain("[Failed] Action bar: The action bar and the hotbar overlap.");
    expect(report).toContain("[Skipped] Socket");
    expect(await window.getByRole("status").innerText()).toBe("7 checks failed.");
    expect(documents()).toBe(before);
    expectErrors(world, /sheets\/item\.hbs/);
  },
);

test(
  "it notices a write that Foundry drops, a grid that is askew and a user who cannot be reached",
  { tags: ["sweep"] },
  async () => {
    const world = await newWorld();
    const gm = await joinAsGM(world);
    const ann = await world.join("Ann");
    await ann.run("game.socket.emit = () => {};");
    await gm.run(`
    Hooks.on("preUpdateToken", (token) => !token.actorLink);
    Hooks.on("preUpdateActor", (actor) => !actor.isToken);
    Hooks.on("preCreateActiveEffect", () => false);
    Hooks.on("preCreateScene", (scene) => void scene.walls.contents[0]?.updateSource({ sight: 20 }));
    Hooks.on("preCreateItem", (item) => {
      if (item.system.description.includes("onclick")) item.updateSource({ "system.description": "Words put in by some other module" });
    });
    Hooks.on("preUpdateCombat", (combat, { system }) => {
      if (combat.system.ruleset === "galleon") delete system?.begunRound;
    });
    const { prototype } = foundry.grid.HexagonalGrid;
    const { getCube } = prototype;
    prototype.getCube = function (place) {
      return getCube.call(this, this.type === 3 && "x" in place ? { ...place, x: place.x + 100 } : place);
    };`);

    const { report } = await check(gm);
    expect(report).toMatch(
      /\[Failed\] Hex grids: HEXEVENR: A token put at .*\n\[Failed\] Socket: No answer came from Ann/,
    );
    expect(report).toMatch(/\[Failed\] Battle: Classic 3e: The command "steer" .* could not be saved/);
    expect(report).toMatch(/\[Failed\] Unlinked tokens: Classic 3e: The command "\w+" .* could not be saved/);
    expect(report).toMatch(
      /\[Failed\] Battle: Space Galleon: After "start", Foundry did not store .* begunRound/,
    );
    expect(report).toContain("[Failed] Descriptions: The server stored other words");
    expect(report).toContain("[Failed] Keeping a prize");
    expect(report).toContain("[Failed] A deck scene: Foundry did not store the scene's walls");
    expect(report).toContain("[Failed] Defeated ships: A ship with the status");
    expect(report).toContain("[Passed] Cleaning up");
  },
);
