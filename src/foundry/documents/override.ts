type Method = (...args: never[]) => unknown;

/** Gives a subclass a method that runs for the documents that pass a test. For the rest it calls the inherited one. */
export function overrideWhen<Subject>(
  { prototype }: { prototype: object },
  name: string,
  applies: (document: Subject) => boolean,
  method: Method,
): void {
  const inherited = Object.getPrototypeOf(prototype) as Record<string, Method | undefined>;
  function value(this: Subject, ...args: never[]): unknown {
    return (applies(this) ? method : inherited[name])?.apply(this, args);
  }
  Object.defineProperty(prototype, name, { value, writable: true, configurable: true });
}
