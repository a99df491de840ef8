// Reads the samples, the stock and the player's own files, and saves a battle.
import { type BattleFile, sizeRefusal } from "../engine/battle-file.ts";
import { type Refusal, refusal } from "../engine/refusal.ts";
import type { VesselKey } from "../engine/state/battle.ts";
import type { Person } from "../engine/state/person.ts";
import type { Vessel } from "../engine/state/vessel.ts";
import { BATTLE_FILES } from "../formats/battle-files.ts";
import { readBattle } from "../formats/read-battle.ts";
import { PACKAGE_PATH } from "../ui/assets.ts";

/** The build makes a battle file of each of these. Only their names are bundled. */
export const SAMPLES = Object.keys(import.meta.glob("../../packs/battles/*.yaml")).map((path) =>
  path.replace(/^.*\/|\.yaml$/g, ""),
);

export type Stock = Record<VesselKey, Vessel[]> & { crew: Person[] };

async function fetched(path: string): Promise<string> {
  const response = await fetch(`${PACKAGE_PATH}/${path}.json`);
  if (!response.ok) throw new Error(`${response.status} ${response.statusText}`);
  return response.text();
}

export function unreadable({ message }: Error): Refusal {
  return refusal("Practice.unreadable", { reason: message });
}

export function readSample(name: string): Promise<BattleFile | Refusal> {
  return fetched(`battles/${name}`).then((text) => BATTLE_FILES.read(text), unreadable);
}

export function readStock(): Promise<Stock | Refusal> {
  return Promise.all([fetched("stock"), fetched("crew")])
    .then(([vessels, crew]) => ({ ...(JSON.parse(vessels) as Stock), crew: JSON.parse(crew) as Person[] }))
    .catch(unreadable);
}

export async function readFile(file: File): Promise<BattleFile | Refusal> {
  return sizeRefusal(file.size) ?? file.arrayBuffer().then(readBattle).catch(unreadable);
}

export function save(name: string, file: object): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([JSON.stringify(file)], { type: "application/json" }));
  link.download = `${name}.json`;
  link.click();
  URL.revokeObjectURL(link.href);
}
