// What a hit costs among 2 ships and among 200, and what a write costs that has nothing to do with them.
import { mapValues, median } from "es-toolkit";
import { noteTarget } from "../../tools/benchmarks/targets.ts";
import { Fault } from "../../tools/fault.ts";
import type { World } from "../double/world.ts";
import { bystanderWrites } from "./bystanders.ts";
import { fleet } from "./click-costs.ts";
import { type Cpu, cpuOf } from "./cpu.ts";
import { IN_MODULE, inChromium, inWorld } from "./worlds.ts";

type Fleet = Awaited<ReturnType<typeof fleet>>;

const SIZES = [2, 200];
const SEATS = ["the referee's seat", "a player's seat"];

const MARK_CARDS = `new MutationObserver(() => performance.mark("done")).observe(ui.chat.element, { childList: true, subtree: true });`;

/** A player fires from their sheet, while the GM has the target's open. Gives each seat's medians of 5 hits, after 2 to warm up. */
async function hitCosts(world: World, { gm, ann, hammer, squid }: Fleet, name: string): Promise<Cpu[]> {
  await ann.target(squid.token);
  await ann.openSheet(hammer.token);
  await gm.openSheet(squid.token);
  for (const seat of [gm, ann]) await seat.run(MARK_CARDS);
  const runs: Cpu[][] = [];
  for (let run = 0; run < 7; run++) {
    await world.rollNext([
      [20, 15],
      [4, 1],
      [4, 1],
    ]);
    // Playwright would search the whole page for the button, at the tab's expense.
    const click = `document.querySelector('.application.sheet button[aria-label^="Fire Bow heavy"]').click()`;
    runs.push(await cpuOf([gm, ann], `${name}-${run}`, () => ann.run(click)));
    if (world.unrolled > 0) throw new Fault(`The shot did not hit: ${JSON.stringify(ann.notifications)}`);
    await gm.run(
      `await game.system.api.send({ type: "undo", entry: game.messages.contents.at(-1).system.entry })`,
    );
  }
  return SEATS.map((_, seat) => {
    return mapValues(runs[0][seat], (_, key) => median(runs.slice(2).map((run) => run[seat][key])));
  });
}

/** Prints Wildspace's time for one write to each kind of document on the referee's seat, and gives the longest. */
async function bystanderCost({ gm }: Fleet, where: string): Promise<number> {
  const costs: [string, number][] = [];
  for (const [kind, script] of Object.entries(await bystanderWrites(gm))) {
    await gm.run(script);
    const [{ own }] = await cpuOf([gm], `${where} ${kind}`, () => gm.run(script));
    costs.push([kind, own / 3]);
  }
  console.log(
    `A bystander's write ${where}: ${costs.map(([kind, own]) => `${kind} ${own.toFixed(1)}`).join(", ")} ms`,
  );
  return Math.max(...costs.map(([, own]) => own));
}

export default inChromium(async () => {
  const [hits, bystanders]: [Cpu[][], number[]] = [[], []];
  for (const ships of SIZES) {
    await inWorld({}, async (world) => {
      const battle = await fleet(world, ships, 0);
      hits.push(await hitCosts(world, battle, `hit-${ships}`));
      bystanders.push(await bystanderCost(battle, `among ${ships} ships in the system`));
    });
    await inWorld(IN_MODULE, async (world) => {
      bystanders.push(
        await bystanderCost(await fleet(world, ships, 0), `among ${ships} ships in the module`),
      );
    });
  }
  const [few, many] = hits;
  noteTarget(
    "The dearest write that is not ours, against a hit among 2 ships",
    Math.max(...bystanders) / few[0].own,
    0.05,
  );
  for (const [index, seat] of SEATS.entries()) {
    const both = (key: keyof Cpu): string =>
      `${few[index][key].toFixed(0)} and ${many[index][key].toFixed(0)} ms`;
    const ratio = (key: keyof Cpu): number => many[index][key] / few[index][key];
    console.log(
      `A hit among 2 ships and among 200, on ${seat}: ${both("untilDone")} to the card; ${both("own")} with all redrawing, of which ${both("replacing")} replace the tracker's list; ${both("tab")} with the double's own work`,
    );
    noteTarget(
      `A hit on ${seat}, from the click to the card: among 200 ships, against 2`,
      ratio("untilDone"),
      2,
    );
    noteTarget(`The same with all the redrawing that follows`, ratio("own"), 2);
  }
});
