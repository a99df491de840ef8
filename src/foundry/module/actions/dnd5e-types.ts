// As much of dnd5e's prepared Items and Activities as is read.

export interface Counted {
  /** Zero, blank or null if they are not counted. */
  max?: number | string | null;
  spent?: number;
  value?: number;
  autoDestroy?: boolean;
}

export interface Range {
  value?: number | null;
  long?: number | null;
  units?: string;
  override?: boolean;
}

interface DamagePart {
  denomination?: number | null;
  scaling?: { mode?: string; number?: number | null; formula?: string };
}

export interface Roll5e {
  total: number;
  options: { type?: string; ability?: string; attackMode?: string; ammunition?: string };
  d20?: { total: number };
  isCritical?: boolean;
}

/** One that casts or forwards to another has no range or target of its own. */
export interface Activity {
  id: string;
  type: string;
  name: string;
  item: Item5e;
  relativeUUID: string;
  canUse?: boolean;
  requiresSpellSlot?: boolean;
  activation?: { type?: string };
  consumption?: {
    spellSlot?: boolean;
    scaling?: { allowed?: boolean };
    targets?: { type: string; target?: string; value?: string }[];
  };
  uses?: Counted;
  attack?: { type?: { value?: string } };
  range?: Range;
  target?: {
    template?: { type?: string; count?: number | null; size?: number | null; units?: string };
    affects?: { type?: string; count?: number | null };
  };
  labels?: { modifier?: string; damage?: { formula?: string; damageType?: string | null }[] };
  damage?: { onSave?: string; parts?: (DamagePart & { types?: Set<string> })[] };
  healing?: DamagePart & { types?: Set<string> };
  save?: { ability?: Set<string>; dc?: { value?: number } };
  /** What a forwarding Activity uses. */
  activity?: { id?: string };
  /** From dnd5e 6. */
  teleport?: { value?: number; units?: string };
}

export interface Item5e {
  id: string;
  name: string;
  type: string;
  identifier?: string;
  /** The levels by which a wand or a staff raises its spell. */
  scalingIncrease?: number;
  actor: Actor5e;
  flags: { dnd5e?: { cachedFor?: string; last?: Record<string, { ammunition?: string }> } };
  system: {
    activities?: { contents: Activity[]; get(id: string): Activity | undefined };
    level?: number;
    levels?: number;
    canPrepare?: boolean;
    prepared?: number;
    /** For a spell that a wand or a feature casts, the Activity that pays for it. */
    linkedActivity?: Activity | null;
    quantity?: number;
    uses?: Counted;
    range?: Range;
    properties?: Set<string>;
    attackType?: string;
    attackModes?: { value?: string }[];
    ammunitionOptions?: { item?: Item5e }[];
  };
}

export interface Actor5e {
  type: string;
  items: { contents: Item5e[]; get(id: string): Item5e | undefined };
  system: { details?: { level?: number; cr?: number | null } };
}
