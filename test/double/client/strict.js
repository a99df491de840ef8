/** Names that promises, JSON and Handlebars probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML"]);

/** Logs as well as throws, so that a `catch` in the system cannot hide the fault from a test. */
export function fail(message) {
  const error = new Error(`Test double: ${message}`);
  console.error(error.stack);
  throw error;
}

/** Makes reading a member that the double lacks a failure, where plain JavaScript would give `undefined`. */
export function strict(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (typeof key === "symbol" || key in target || PROBES.has(key))
        return Reflect.get(target, key, receiver);
      return fail(`${name}.${key} is not implemented, or does not exist yet.`);
    },
  });
}
