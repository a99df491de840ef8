let registered = [];
let lastId = 0;

function* run(hook, args) {
  for (const entry of registered.filter((candidate) => candidate.hook === hook)) {
    if (entry.once) Hooks.off(hook, entry.id);
    try {
      yield entry.fn(...args);
    } catch (error) {
      console.error(`Error in the ${hook} hook: ${error.stack}`);
    }
  }
}

/** Listeners are never awaited, and only a synchronous `false` stops `call`. */
export const Hooks = {
  on(hook, fn, { once = false } = {}) {
    registered.push({ hook, fn, once, id: ++lastId });
    return lastId;
  },
  once: (hook, fn) => Hooks.on(hook, fn, { once: true }),
  off(hook, fnOrId) {
    registered = registered.filter((entry) => entry.hook !== hook || ![entry.fn, entry.id].includes(fnOrId));
  },
  call: (hook, ...args) => run(hook, args).every((result) => result !== false),
  callAll(hook, ...args) {
    run(hook, args).toArray();
    return true;
  },
};
