// What differs by who owns the world. An entry point gives one `Host`, and nothing else assumes that it is the system.
import { valueAt } from "../engine/plain-data.ts";
import type { Answer } from "../engine/refusal.ts";
import type { Battle, Options } from "../engine/state/battle.ts";
import type { Person } from "../engine/state/person.ts";
import type { Vessel } from "../engine/state/vessel.ts";
import type { Operation } from "../referee/ports.ts";
import type { GoodsAdapter } from "./campaign/goods-adapter.ts";
import { DOCUMENT_FIELDS } from "./data/documents.ts";
import type { Check, DocumentMaker } from "./tools/system-check/check.ts";

type TurnDocument = Combat.Implementation | Combatant.Implementation;

/** Where a Combat and its Combatants keep a battle's state. */
export interface TurnStateStore {
  /** Whether it is a battle of ships, and not a fight of the host's own. */
  isBattle(combat: Combat.Implementation): boolean;
  read(document: TurnDocument): object;
  /** The part of an update that stores these fields. */
  update(state: object): object;
}

/** For a person's Actor, or for one of its Items. */
export type ActorUpdate = [document: Actor.Implementation | Item.Implementation, update: object];

/** A roll of the game system's own that someone owes this turn, such as a death save. */
export interface DueRoll {
  label: string;
  detail: string;
  roll(): Promise<void>;
}

/** Reads a person from an Actor, and writes back what a battle does to them. */
export interface CrewAdapter {
  isPerson(actor: Actor.Implementation): boolean;
  /** `options` are those of their battle. Left out, they are the world's. */
  read(actor: Actor.Implementation, options?: Options): Person;
  /** The updates that store the values at these paths. One who has changed shape is kept in two Actors. */
  updates(actor: Actor.Implementation, person: Person, paths: readonly string[][]): ActorUpdate[];
  /** The character whose present shape an Actor is, where the host keeps that shape in a second Actor. */
  originalOf?(actor: Actor.Implementation): Actor.Implementation;
  dueRoll?(actor: Actor.Implementation): DueRoll | null;
  /** Gives who is seated for someone dropped on a ship: they, a copy of them, or after a warning nobody. */
  enlist?(actor: Actor.Implementation, ship: Actor.Implementation): Promise<unknown>;
  /** Whether a figure that should be on their sheet cannot be read, and has not been typed. */
  lacksFigures?(actor: Actor.Implementation): boolean;
  /** Opens the window of someone whose own sheet has no Post. */
  openPost?(actor: Actor.Implementation, tab?: "figures"): void;
}

/** Reads and wounds the game system's own Actor that a creature was made from. */
export interface OwnSheets {
  sheetOf(creature: Actor.Implementation): Actor.Implementation | null;
  /** The vessel's fields that are read from that sheet. Null if it has none. */
  figures(creature: Actor.Implementation): object | null;
  /** The updates that store the values at these paths of the vessel on that sheet. */
  updates(creature: Actor.Implementation, vessel: Vessel, paths: readonly string[][]): ActorUpdate[];
}

export interface BattleButton {
  label: string;
  icon: string;
  /** Whether play is waiting for it, so that it stays in sight. The others are in the tracker's menu. */
  due?: boolean;
  /** For a switch, whether it is on. */
  pressed?: boolean;
  press(): Promise<void>;
}

/** A few lines and buttons above the tracker. */
export interface TrackerPanel {
  icon: string;
  status: string;
  /** Whether the turn that this tracker marks has to wait for another Combat. */
  waits?: boolean;
  notes: string[];
  verdict?: string;
  buttons: BattleButton[];
}

/** Boardings that are played on a map, each in a Combat of the game system's own. */
export interface DeckFights {
  /** Whether a boarding waits for a map, in place of beginning Wildspace's own rounds. */
  areChosen(): boolean;
  /** The battle that a Combat is a deck fight of. */
  battleBehind(combat: Combat.Implementation | null | undefined): Combat.Implementation | undefined;
  /** More of the GM's buttons for a battle. */
  buttons(combat: Combat.Implementation, battle: Battle): BattleButton[];
  /** What the tracker of a battle, or of one of its deck fights, shows of them. */
  panels(combat: Combat.Implementation): TrackerPanel[];
  /** Asks the GM which NPCs a ship's hands are, and which scene is its deck. */
  setUp(ship: Actor.Implementation): Promise<void>;
  /** The update that makes a prize's hands the same NPCs as its captor's. Empty if they already are. */
  crewedFrom(captor: Actor.Implementation, prize: Actor.Implementation): object;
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
  /** How the game system's Items and coin go into a hold. Left out where there are none, or they are unknown. */
  goods?: GoodsAdapter | undefined;
  ownSheets?: OwnSheets;
  deckFights?: DeckFights;
  /** More that the referee can be asked for. */
  operations?: Operation[];
  /** Has the referee end a Combat of the host's own that we made. Undefined for any other. */
  endCombat?(combat: Combat.Implementation): Promise<Answer | null> | undefined;
  /** More for the System check to try. */
  checks?(batch: DocumentMaker): Check[];
}

export let host: Host;

export function useHost(given: Host): void {
  host = given;
}

/** Whether a document is of one of our types. */
export function hasType(document: { type: unknown }, type: string): boolean {
  return document.type === host.typeName(type);
}

/** Our own name for a document's type, or undefined if it is not one of ours or has no source yet. */
export function ownType({
  documentName,
  _source,
}: {
  documentName: string;
  _source?: object;
}): string | undefined {
  if (!_source) return undefined;
  const types =
    documentName === "ChatMessage" ? ["card"] : Object.keys(DOCUMENT_FIELDS[documentName as "Actor"] ?? {});
  return types.find((type) => hasType(_source as { type: string }, type));
}

export function isBattle(combat: Combat.Implementation | null | undefined): boolean {
  return !!combat && host.turnState.isBattle(combat);
}

/** One of our flags, as it is stored. */
export function flagOf({ _source }: { _source: object }, key: string): unknown {
  return valueAt(_source, ["flags", host.id, key]);
}

/** The part of an update that sets some of our flags. */
export function withFlags(flags: object): object {
  return { flags: { [host.id]: flags } };
}
