// What a user waits for: opening a world, the practice table and a deck fight, and typing in the ship browser.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mapValues } from "es-toolkit";
import { noteTarget } from "../../tools/benchmarks/targets.ts";
import { Fault } from "../../tools/fault.ts";
import type { World } from "../double/world.ts";
import { sharedBrowser } from "../support/browser.ts";
import { fleet } from "./click-costs.ts";
import { type Cpu, cpuOf } from "./cpu.ts";
import { IN_MODULE, inChromium, inWorld } from "./worlds.ts";

const SCALES = [1, 10];

function print(what: string, costs: Cpu[]): void {
  const all = (key: keyof Cpu): string => `${costs.map((cost) => cost[key].toFixed(0)).join(" and ")} ms`;
  console.log(`${what}: ${all("own")}; ${all("tab")} with the double's own work`);
}

/** The GM reloads a world of 20 ships, 20 cards and 10 history entries, or so many times that. */
async function worldCost(world: World, scale: number): Promise<Cpu> {
  const { gm, ann, hammer, squid } = await fleet(world, 20 * scale, 10 * scale);
  await ann.leave();
  await gm.run(`
    await game.system.api.send({ type: "volley", ship: "${hammer.actor}", target: "${squid.actor}" });
    const { _id, ...card } = game.messages.contents.at(-1).toObject();
    await ChatMessage.createDocuments(Array.from({ length: ${20 * scale} - game.messages.size }, () => card));`);
  const [cost] = await cpuOf([gm], `world-${scale}`, () => gm.reload());
  return cost;
}

/** One letter typed into the search, as the mean of a word's, with the stock ships or so many times as many. */
async function keystrokeCost(world: World, scale: number): Promise<Cpu> {
  const { gm } = await fleet(world, 2, 0);
  await gm.run(`
    const stock = (await game.packs.get("wildspace.ships").getDocuments()).map((ship) => ship.toObject());
    const copies = Array.from({ length: ${scale - 1} }, (_, copy) =>
      stock.map(({ _id, name, ...ship }) => ({ ...ship, name: name + " " + copy })));
    await Actor.createDocuments(copies.flat());`);
  await (await gm.openMenu("wildspace.Browser")).getByRole("searchbox").focus();
  const keys = [..."ram", ...Array<string>(3).fill("Backspace"), ..."elven"];
  const [cost] = await cpuOf([gm], `keys-${scale}`, async () => {
    for (const key of keys) await gm.page.keyboard.press(key).then(() => world.settled());
  });
  return mapValues(cost, (time) => time / keys.length);
}

/** From the click on Begin the fight, between the two largest stock ships with all their hands. */
async function deckFightCost(world: World): Promise<Cpu> {
  const gm = await world.join("GM");
  await gm.run("for (const app of foundry.applications.instances.values()) if (app.hasFrame) app.close();");
  await gm.createScene({ grid: { type: 4, distance: 300 } });
  const place = async (name: string, disposition: number) =>
    gm.placeActor(await gm.packEntry("ships", name), { i: 12, j: 14 }, { disposition });
  const [citadel, tsunami] = [await place("Citadel", -1), await place("Tsunami", 1)];
  await gm.toggleCombat(citadel.token, tsunami.token);
  await gm.run(`
    await game.combat.startCombat();
    await game.modules.get("wildspace-ships").api.send({ type: "addCondition", kind: "grappled", ship: "${citadel.actor}", subject: "${tsunami.actor}" });`);
  await gm.click(gm.tracker.getByRole("button", { name: "Fight on deck" }).first());
  const begin = gm.dialog.getByRole("button", { name: "Begin the fight" });
  const [cost] = await cpuOf([gm], "deck", () => gm.click(begin));
  if ((await gm.run("return game.combats.size")) !== 2)
    throw new Fault(`The fight did not begin: ${JSON.stringify(gm.notifications)}`);
  return cost;
}

/** The processor time of a first visit, until the table shows its battle. */
async function practiceMilliseconds(): Promise<number> {
  const server = spawn(process.execPath, ["build/cli.js", "practice"], {
    env: { ...process.env, PORT: "0" },
  });
  try {
    const [address] = /http:\S+\//.exec(String(await once(server.stdout, "data")));
    const page = await (await sharedBrowser()).newPage();
    // The meter follows a page only within one site.
    await page.goto(`${address}missing`).catch(() => undefined);
    const [{ tab }] = await cpuOf([{ page }], "practice", async () => {
      await page.goto(`${address}?battle=classic&side=all&seed=1`);
      await page.locator("body.loaded").waitFor();
    });
    return tab;
  } finally {
    server.kill();
  }
}

export default inChromium(async () => {
  const [worlds, keystrokes]: Cpu[][] = [[], []];
  for (const scale of SCALES) {
    worlds.push(await inWorld({}, (world) => worldCost(world, scale)));
    keystrokes.push(await inWorld({}, (world) => keystrokeCost(world, scale)));
  }
  print("Opening a world, small and with ten times the ships, cards and history", worlds);
  noteTarget("Opening a world ten times as large, against a small one", worlds[1].own / worlds[0].own, 10);
  print("A keystroke in the ship browser, with the stock and with ten times as many ships", keystrokes);
  print("Fight on deck, between the Citadel and the Tsunami", [await inWorld(IN_MODULE, deckFightCost)]);
  console.log(`Loading the practice table: ${(await practiceMilliseconds()).toFixed(0)} ms`);
});
