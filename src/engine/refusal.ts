/** Why something cannot be done: a key under `WILDSPACE.Refusal`, whose text names cause and remedy. */
export interface Refusal {
  refused: string;
  values: Record<string, string | number>;
}

export function refusal(key: string, values: Refusal["values"] = {}): Refusal {
  return { refused: key, values };
}

export function isRefusal(answer: unknown): answer is Refusal {
  return typeof answer === "object" && answer !== null && "refused" in answer;
}

/** Carries a refusal out of a half-resolved command, whose draft is then thrown away. */
export class Refused extends Error {
  readonly refusal: Refusal;

  constructor(reason: Refusal) {
    super(reason.refused);
    this.refusal = reason;
  }
}

export function refuse(key: string, values?: Refusal["values"]): never {
  throw new Refused(refusal(key, values));
}

/** Lets a command use the same question that a sheet asks to preview it. */
export function orRefuse<T>(answer: T | Refusal): T {
  if (isRefusal(answer)) throw new Refused(answer);
  return answer;
}

/** A refusal as the referee gives it to the GM. */
export type Answer = Refusal & { overridable?: boolean | undefined };
