interface Refusal {
  refused: string;
  values: Record<string, string | number>;
}

export interface Replayed {
  /** The file without its commands, as format 2 with every default filled in. Its `dice` are those left unused. */
  opening: Record<string, unknown> & { format: 2 };
  /** One for each command, which carries every face that it rolled. */
  entries: { command: object; changes: object[]; events: object[] }[];
}

export interface NotReplayed {
  refusal: Refusal;
  /** The command that the rules refused, counted from 1. Absent if the file itself is refused. */
  number?: number;
}

/**
 * Checks and plays a parsed battle file of format 1 or 2, exactly as the release did.
 * `stop` is given each command's events, and may end the replay with a refusal of its own.
 */
export function replay(
  data: unknown,
  stop: (events: readonly { type: string }[]) => Refusal | null,
): Replayed | NotReplayed;
