import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { Id } from "../../src/engine/state/fields.ts";
import { asset } from "../../src/ui/assets.ts";
import { Fault } from "../fault.ts";

/** What a folder of `packs/` holds, by slug: a file's name without `.yaml`. */
export type BySlug<Entry> = ReadonlyMap<string, Entry>;

export const Name = Id;

/** Plain text in the source, HTML in the document. */
export const Description = v.pipe(v.string(), v.nonEmpty(), v.transform(paragraph));

/** Escapes no more than HTML needs, so that Foundry's sanitiser stores the text as it is. */
export function paragraph(text: string): string {
  return `<p>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;")}</p>`;
}

function complaint({ type, expected, received, message }: v.GenericIssue): string {
  if (type === "check") return `${received} is not a dice formula`;
  if (type === "strict_object" && expected === "never") return "there is no such field";
  return received === "undefined" ? "is missing" : message;
}

/** One YAML source. Whatever is wrong with it is reported with its path and the field. */
export class SourceFile {
  readonly slug: string;
  readonly #root: string;
  readonly #path: string;

  constructor(root: string, folder: string, name: string) {
    this.#root = root;
    this.#path = `packs/${folder}/${name}`;
    this.slug = /^([a-z0-9-]+)\.yaml$/.exec(name)?.[1] ?? this.reject("name it like heavy-catapult.yaml");
  }

  reject(...fieldAndProblem: string[]): never {
    throw new Fault([this.#path, ...fieldAndProblem].join(": "));
  }

  read<Schema extends v.GenericSchema>(schema: Schema): v.InferOutput<Schema> {
    const result = v.safeParse(schema, this.#parse());
    if (result.success) return result.output;
    const [issue] = result.issues;
    return this.reject(v.getDotPath(issue) ?? "top level", complaint(issue));
  }

  link<Entry>(field: string, entries: BySlug<Entry>, slug: string): Entry {
    return (
      entries.get(slug) ?? this.reject(field, `"${slug}" is not one of ${[...entries.keys()].join(", ")}`)
    );
  }

  picture(field: string, name: string): string {
    const path = `assets/${name}.svg`;
    return existsSync(join(this.#root, path)) ? asset(name) : this.reject(field, `${path} does not exist`);
  }

  unique(field: string, values: readonly string[]): void {
    const repeated = values.find((value, index) => values.indexOf(value) < index);
    if (repeated !== undefined) this.reject(field, `"${repeated}" is used twice`);
  }

  #parse(): unknown {
    try {
      return parse(readFileSync(join(this.#root, this.#path), "utf8"));
    } catch (error) {
      return this.reject((error as Error).message);
    }
  }
}

export function readFolder<Entry extends { name: string }>(
  root: string,
  folder: string,
  read: (file: SourceFile) => Entry,
): BySlug<Entry> {
  const entries = new Map<string, Entry>();
  const names = readdirSync(join(root, "packs", folder)).filter((name) => !name.startsWith("."));
  for (const name of names.sort()) {
    const file = new SourceFile(root, folder, name);
    const entry = read(file);
    const [twin] = [...entries].find(([, other]) => other.name === entry.name) ?? [];
    if (twin) file.reject("name", `"${entry.name}" is also the name in ${twin}.yaml`);
    entries.set(file.slug, entry);
  }
  return entries;
}
