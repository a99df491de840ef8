// Extends a host's document classes, so that its code never runs on our documents and runs unchanged on its own.
import { valueAt } from "../../../engine/plain-data.ts";
import { DOCUMENT_FIELDS } from "../../data/documents.ts";
import { withCrewChecks } from "../../documents/actor.ts";
import { overrideWhen } from "../../documents/override.ts";
import { host, ownType } from "../../host.ts";

export type DocumentClass = new (...args: never[]) => object;
type Methods = Record<string, (...args: never[]) => unknown>;

/** These run before a document has its source, when nothing tells whose it is. */
const BEFORE_SOURCE = ["constructor", "_initializeSource"];

export function isOurs(document: object): boolean {
  return ownType(document as Actor.Implementation) !== undefined;
}

/** The names of the methods that a host's classes define on top of Foundry's. */
function addedMethods(prototype: object, core: object): string[] {
  if (prototype === core) return [];
  const own = Object.entries(Object.getOwnPropertyDescriptors(prototype)).filter(
    ([name, { value }]) => !BEFORE_SOURCE.includes(name) && typeof value === "function",
  );
  return [...own.map(([name]) => name), ...addedMethods(Object.getPrototypeOf(prototype) as object, core)];
}

/** A subclass in which our documents get Foundry's own method wherever the host has overridden one. */
export function withCoreMethods(
  Base: DocumentClass,
  { prototype: core }: { prototype: object },
): DocumentClass {
  class Guarded extends Base {}
  for (const name of new Set(addedMethods(Base.prototype as object, core)))
    if (name in core) overrideWhen(Guarded, name, isOurs, (core as Methods)[name] as Methods[string]);
  return Guarded;
}

/** `methods` take the place of the host's, for our Actors. */
export function extendActors(methods: Methods = {}): DocumentClass {
  const Extended = withCrewChecks(
    withCoreMethods(CONFIG.Actor.documentClass as never, Actor) as never,
  ) as DocumentClass;
  for (const [name, method] of Object.entries(methods)) overrideWhen(Extended, name, isOurs, method);
  return (CONFIG.Actor.documentClass = Extended as never);
}

/** For a host that picks a document's class by its type. */
export function registerClass(name: "Actor" | "Item", Class: unknown): void {
  const classes = valueAt(CONFIG[name], ["documentClasses"]) as Record<string, unknown>;
  for (const type of Object.keys(DOCUMENT_FIELDS[name])) classes[host.typeName(type)] = Class;
}
