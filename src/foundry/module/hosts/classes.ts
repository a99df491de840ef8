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

/** The names that a host's classes define on top of Foundry's. */
function addedNames(prototype: object, core: object): string[] {
  if (prototype === core) return [];
  const own = Object.getOwnPropertyNames(prototype).filter((name) => !BEFORE_SOURCE.includes(name));
  return [...own, ...addedNames(Object.getPrototypeOf(prototype) as object, core)];
}

/** libWrapper turns a method into an accessor, which only the mark on its getter tells from a property. */
function hasMethod(prototype: object | null, name: string): boolean {
  if (!prototype) return false;
  const own = Object.getOwnPropertyDescriptor(prototype, name);
  if (!own) return hasMethod(Object.getPrototypeOf(prototype) as object | null, name);
  const { value, get } = own as { value?: unknown; get?: { _lib_wrapper?: { is_property?: boolean } } };
  return typeof value === "function" || get?._lib_wrapper?.is_property === false;
}

/** A subclass in which our documents get Foundry's own method wherever the host has overridden one. */
export function withCoreMethods(
  Base: DocumentClass,
  { prototype: core }: { prototype: object },
): DocumentClass {
  class Guarded extends Base {}
  for (const name of new Set(addedNames(Base.prototype as object, core)))
    if (hasMethod(core, name))
      // Looked up at each call, since a module may wrap Foundry's method later.
      overrideWhen(Guarded, name, isOurs, function (this: object, ...args) {
        return (core as Methods)[name]?.apply(this, args);
      });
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
