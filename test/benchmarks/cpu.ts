// Measures the processor time that a tab spends on something, and how much of that is Wildspace's.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Seat } from "../double/seat.ts";

/** In milliseconds. The profiler that tells whose time it is slows everything down by about the same share. */
export interface Cpu {
  /** All that the tab's thread does, the test double's own work included. */
  tab: number;
  /** The part that is spent in Wildspace's scripts and templates, and in whatever they call. */
  own: number;
  /** The part of `own` that came before the page called `performance.mark("done")`. */
  untilDone: number;
  /** The part of `own` in which the double, called by us, does Foundry's job of replacing a part such as the tracker's list. */
  replacing: number;
}

interface Profile {
  nodes: { id: number; children?: number[]; callFrame: { url: string; functionName: string } }[];
  startTime: number;
  samples?: number[];
  timeDeltas?: number[];
}

const OURS = /(systems|modules)\/wildspace/;
/** Here the double builds a whole Scene or Combat anew for a write to any part of it, which calls our constructors. */
const DOUBLE_STORES = "storeRecord";
const DOUBLE_REPLACES = "_replaceHTML";

/** When each sample in which the tab was busy was taken, and whether one of our frames was in its stack. */
function busySamples({ nodes, startTime, samples = [], timeDeltas = [] }: Profile) {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const [own, replacing] = [new Set<number>(), new Set<number>()];
  const visit = (id: number, parent = -1): void => {
    const { callFrame, children = [] } = byId.get(id);
    if (callFrame.functionName === DOUBLE_STORES) return;
    const isOurs = OURS.test(callFrame.url);
    if (own.has(parent) || isOurs) own.add(id);
    if (replacing.has(parent) || (!isOurs && callFrame.functionName === DOUBLE_REPLACES)) replacing.add(id);
    for (const child of children) visit(child, id);
  };
  visit(nodes[0].id);
  let microseconds = startTime;
  return samples.flatMap((id, index) => {
    microseconds += timeDeltas[index];
    const isIdle = byId.get(id).callFrame.functionName === "(idle)";
    return isIdle ? [] : { microseconds, isOwn: own.has(id), isReplacing: replacing.has(id) };
  });
}

/** Starts to measure a seat, and gives the function that stops. */
async function startMeter(seat: Pick<Seat, "page">, name: string): Promise<() => Promise<Cpu>> {
  const tools = await seat.page.context().newCDPSession(seat.page);
  const seconds = async (metric: string): Promise<number> =>
    (await tools.send("Performance.getMetrics")).metrics.find((one) => one.name === metric).value;
  await seat.page.evaluate("performance.clearMarks()");
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  await tools.send("Profiler.enable");
  await tools.send("Profiler.setSamplingInterval", { interval: 500 });
  await tools.send("Profiler.start");
  const before = await seconds("ThreadTime");
  return async () => {
    const tab = 1000 * ((await seconds("ThreadTime")) - before);
    const { profile } = await tools.send("Profiler.stop");
    const mark = await seat.page.evaluate<number>("performance.getEntriesByName('done')[0]?.startTime ?? 0");
    const doneAt = 1e6 * (await seconds("NavigationStart")) + 1000 * mark;
    await tools.detach();
    if (process.env.PROFILES) {
      mkdirSync(process.env.PROFILES, { recursive: true });
      writeFileSync(`${process.env.PROFILES}/${name}.cpuprofile`, JSON.stringify(profile));
    }
    const busy = busySamples(profile);
    const own = busy.filter(({ isOwn }) => isOwn);
    const each = tab / Math.max(1, busy.length);
    const early = own.filter(({ microseconds }) => microseconds <= doneAt);
    const replacing = each * own.filter(({ isReplacing }) => isReplacing).length;
    return { tab, own: each * own.length, untilDone: each * early.length, replacing };
  };
}

/** What some work costs each seat. With `PROFILES=FOLDER`, each seat's profile is saved there under `name`. */
export async function cpuOf(
  seats: Pick<Seat, "page">[],
  name: string,
  work: () => Promise<unknown>,
): Promise<Cpu[]> {
  const stops = await Promise.all(seats.map((seat, index) => startMeter(seat, `${name}-${index}`)));
  await work();
  return Promise.all(stops.map((stop) => stop()));
}
