// What the hold must know of a game system's Items and coin.

/** An Item's stored data, or as much of a prepared Item. */
export interface ItemData {
  name: string;
  type: string;
  system: object;
}

/** One piece of an Item without its contents, as a player may know it. */
export interface Appraisal {
  /** Blank for an unidentified Item that has no name for players. */
  name: string;
  description: string;
  pounds: number;
  gold: number;
  isUnidentified: boolean;
  /** Gems and trade goods sell for their whole price, and anything else for half. */
  sellsInFull: boolean;
  /** Whether what is inside it adds nothing to `pounds`. */
  hidesWeight: boolean;
}

/** The worth of each coin in copper pieces, by its key in a purse. */
export type Coinage = Record<string, number>;

export interface GoodsAdapter {
  isPhysical(item: ItemData): boolean;
  isContainer(item: ItemData): boolean;
  appraise(item: ItemData): Appraisal;
  /** The field in which an Item names its container, where contents are Items of their own. */
  containerField?: string;
  /** The contents that are stored within a container's own data. */
  nested?(item: ItemData): ItemData[];
  /** Edits an Item's stored `system` so that it is not worn, attuned or inside anything. */
  putAway(system: Record<string, unknown>): void;
  coinage(): Coinage;
  /** The fields of a character that hold coin. The first is spent first, and takes what they are paid. */
  purses: [string, ...string[]];
  /** Whether an Actor is a changed shape, whose Items and coin are only copies of the character's. */
  isTransformed?(actor: Actor.Implementation): boolean;
  /** Has the game system work out a character's load again, where it does not do so by itself. */
  refresh?(actor: Actor.Implementation): Promise<unknown>;
}
