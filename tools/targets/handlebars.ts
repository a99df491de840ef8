import Handlebars from "handlebars";
import type { Plugin } from "vite";

/** Makes a `.hbs` file a module whose default export is its template, for `handlebars/runtime`. */
export function handlebars(): Plugin {
  return {
    name: "handlebars",
    transform: {
      filter: { id: /\.hbs$/ },
      handler(source) {
        // As Foundry compiles them.
        const compiled = Handlebars.precompile(source, { preventIndent: true }) as string;
        const code = `import Handlebars from "handlebars/runtime";
          export default Handlebars.template(${compiled});`;
        return { code, map: null };
      },
    },
  };
}
