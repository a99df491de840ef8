// Turns schemas, JSON and the pinned lists into flat lists of names, so that they can be compared.

/**
 * What a Valibot schema accepts: `fire.at` for a field, `fire.at=crew` for one of its choices, and `fire.ship!`
 * as well if it is required. The fields of each case of a variant come under the case's name.
 */
export function fieldsOf(schema, path = ""): string[] {
  const under = (key: string) => (path ? `${path}.${key}` : key);
  const inner = schema.wrapped ?? schema.item;
  if (inner) return fieldsOf(inner, path);
  if (schema.type === "picklist") return schema.options.map((value) => `${path}=${value}`);
  if (schema.type === "record") return (schema.key.options ?? []).map(under);
  if (schema.type === "variant") {
    return schema.options.flatMap((option) => {
      if (option.type === "variant") return fieldsOf(option, path);
      const { [schema.key]: name, ...entries } = option.entries;
      return [under(name.literal), ...fieldsOf({ entries }, under(name.literal))];
    });
  }
  return Object.entries(schema.entries ?? {}).flatMap(([key, entry]) => [
    under(key),
    ...(["optional", "exact_optional", "nullish"].includes(entry.type) ? [] : [`${under(key)}!`]),
    ...fieldsOf(entry, under(key)),
  ]);
}

/** The names in a pinned list, in the form that `fieldsOf` gives: `arc!=fore|aft` is four of them. */
export function names(list: string, prefix = "") {
  return (list.match(/\S+/g) ?? []).flatMap((word) => {
    const [, name, required, choices] = /^([^!=]+)(!?)=?(.*)$/.exec(word);
    const endings = [
      "",
      ...(required ? ["!"] : []),
      ...(choices.match(/[^|]+/g) ?? []).map((one) => `=${one}`),
    ];
    return endings.map((ending) => prefix + name + ending);
  });
}

/** The path of every key in some JSON. The members of a list share its path. */
export function keysOf(data: unknown, path = ""): string[] {
  if (Array.isArray(data)) return data.flatMap((member) => keysOf(member, path));
  if (typeof data !== "object" || data === null) return [];
  return Object.entries(data).flatMap(([key, value]) => [path + key, ...keysOf(value, `${path}${key}.`)]);
}

export function missing(wanted: readonly string[], present: Iterable<string>) {
  const all = new Set(present);
  return wanted.filter((name) => !all.has(name));
}
