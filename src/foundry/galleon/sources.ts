// A galleon as Foundry creation data. It needs no Foundry, so the pack build uses it too.
import type { Galleon, Module } from "../../rulesets/galleon/state.ts";
import {
  embedded,
  type Source,
  source,
  token,
  type TokenSource,
  type WeaponSource,
  weaponSource,
} from "../data/creation-data.ts";

type KeptElsewhere = "id" | "name" | "img" | "hidden" | "players" | "slot" | "modules" | "weapons";

export type ModuleSource = Source<"module", Omit<Module, "name" | "img">>;

export interface GalleonSource extends Source<"galleon", Omit<Galleon, KeptElsewhere>> {
  items: ((ModuleSource | WeaponSource) & { _id: string; sort: number })[];
  prototypeToken: TokenSource;
}

export function moduleSource({ name, img, ...system }: Module, description?: string): ModuleSource {
  return source("module", { name, img }, system, description);
}

/** The keys of its modules and weapons become the `_id` of their Items, so they must be Foundry ids. */
export function galleonSource(
  galleon: Galleon,
  description?: string,
  itemDescriptions: Record<string, string> = {},
): GalleonSource {
  const { id, name, img, hidden, players, slot, modules, weapons, ...system } = galleon;
  return {
    ...source("galleon", galleon, system, description),
    items: [
      ...embedded(modules, moduleSource, itemDescriptions),
      ...embedded(weapons, weaponSource, itemDescriptions),
    ],
    prototypeToken: token(galleon, null, false),
  };
}
