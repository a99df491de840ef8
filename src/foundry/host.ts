// What differs by who owns the world. An entry point gives one `Host`, and nothing else assumes that it is the system.
import type { Person } from "../engine/state/person.ts";

type TurnDocument = Combat.Implementation | Combatant.Implementation;

/** Where a Combat and its Combatants keep a battle's state. */
export interface TurnStateStore {
  read(document: TurnDocument): object;
  /** The part of an update that stores these fields. */
  update(state: object): object;
}

/** Reads a person from an Actor, and writes back what a battle does to them. */
export interface CrewAdapter {
  isPerson(actor: Actor.Implementation): boolean;
  read(actor: Actor.Implementation): Person;
  /** The update that stores the values at these paths. */
  update(actor: Actor.Implementation, person: Person, paths: readonly string[][]): object;
}

export interface Host {
  /** The package's id, under which its settings, keys and compendiums are registered. */
  id: string;
  channel: string;
  manifest: { title: string; version: string; socket: boolean };
  /** One of our types of document, as Foundry names it. */
  typeName(type: string): string;
  /** One of our compendiums, as Foundry names it. */
  packId(name: string): string;
  /** Puts the API where macros find it, which is at `apiPath`. */
  publish(api: object): void;
  apiPath: string;
  turnState: TurnStateStore;
  crew: CrewAdapter;
}

export let host: Host;

export function useHost(given: Host): void {
  host = given;
}

/** Whether a document is of one of our types. */
export function hasType(document: { type: unknown }, type: string): boolean {
  return document.type === host.typeName(type);
}
