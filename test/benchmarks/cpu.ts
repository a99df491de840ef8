// Measures the processor time that a tab spends on something, and how much of that is Wildspace's.
import { mkdirSync, writeFileSync } from "node:fs";
import type { Seat } from "../double/seat.ts";

export interface Cpu {
  /** All that the tab's thread does, in milliseconds. Most of it is the test double's own work. */
  tab: number;
  /** The part that is spent in Wildspace's scripts and templates, and in whatever they call. */
  own: number;
}

interface Profile {
  nodes: { id: number; children?: number[]; callFrame: { url: string; functionName: string } }[];
  samples?: number[];
}

const OURS = /(systems|modules)\/wildspace/;

/** The share of a profile's busy samples that have one of our frames in their stack. */
function ownShare({ nodes, samples = [] }: Profile): number {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const own = new Set<number>();
  const visit = (id: number, isWithin: boolean): void => {
    const { callFrame, children = [] } = byId.get(id);
    if (isWithin || OURS.test(callFrame.url)) own.add(id);
    for (const child of children) visit(child, own.has(id));
  };
  visit(nodes[0].id, false);
  const busy = samples.filter((id) => byId.get(id).callFrame.functionName !== "(idle)");
  return busy.filter((id) => own.has(id)).length / Math.max(1, busy.length);
}

/** Starts to measure a seat, and gives the function that stops. */
async function startMeter(seat: Seat, name: string): Promise<() => Promise<Cpu>> {
  const tools = await seat.page.context().newCDPSession(seat.page);
  const spent = async (): Promise<number> => {
    const { metrics } = await tools.send("Performance.getMetrics");
    return 1000 * metrics.find((metric) => metric.name === "ThreadTime").value;
  };
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  await tools.send("Profiler.enable");
  await tools.send("Profiler.setSamplingInterval", { interval: 500 });
  await tools.send("Profiler.start");
  const before = await spent();
  return async () => {
    const tab = (await spent()) - before;
    const { profile } = await tools.send("Profiler.stop");
    await tools.detach();
    if (process.env.PROFILES) {
      mkdirSync(process.env.PROFILES, { recursive: true });
      writeFileSync(`${process.env.PROFILES}/${name}.cpuprofile`, JSON.stringify(profile));
    }
    return { tab, own: tab * ownShare(profile) };
  };
}

/** What one of `runs` runs of some work costs each seat. With `PROFILES=FOLDER`, the profiles are saved under `name`. */
export async function cpuOf(
  seats: Seat[],
  name: string,
  runs: number,
  work: (run: number) => Promise<unknown>,
): Promise<Cpu[]> {
  const stops = await Promise.all(seats.map((seat, index) => startMeter(seat, `${name}-${index}`)));
  for (let run = 0; run < runs; run++) await work(run);
  const totals = await Promise.all(stops.map((stop) => stop()));
  return totals.map(({ tab, own }) => ({ tab: tab / runs, own: own / runs }));
}
