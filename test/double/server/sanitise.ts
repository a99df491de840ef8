// The server rewrites the HTML in the fields that a package lists in `htmlFields` before it stores them.
import sanitizeHtml from "sanitize-html";
import type { Entry } from "./records.ts";

/** A manifest's subtypes, by kind of document. */
export type DocumentTypes = Record<string, Record<string, { htmlFields?: string[] }>>;

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags: [...sanitizeHtml.defaults.allowedTags, "img", "details", "summary", "button"],
  allowedAttributes: { "*": ["class", "id", "style", "title", "data-*"], a: ["href"], img: ["src", "alt"] },
};

/** Sanitises a write in place. A path that one subtype lists counts for all, embedded documents included. */
export function sanitise(entries: Entry[], packages: { documentTypes?: DocumentTypes }[]): void {
  const endings = packages
    .flatMap(({ documentTypes = {} }) =>
      Object.values(documentTypes).flatMap((types) => Object.values(types)),
    )
    .flatMap(({ htmlFields = [] }) => htmlFields.map((field) => `.system.${field}`));
  const cleaned = (value: unknown, path: string): unknown => {
    if (typeof value === "string")
      return endings.some((ending) => path.endsWith(ending)) ? sanitizeHtml(value, OPTIONS) : value;
    if (typeof value === "object" && value !== null)
      for (const [key, member] of Object.entries(value))
        Object.assign(value, { [key]: cleaned(member, `${path}.${key}`) });
    return value;
  };
  for (const { data, patches = [] } of entries) {
    cleaned(data, "");
    for (const patch of patches) patch.value &&= cleaned(patch.value, `.${patch.path.join(".")}`);
  }
}
