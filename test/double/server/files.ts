import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const PREFIX = "/vtt";

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Nothing else tells when an `import()` is over, and until it is the world has not settled. */
function withImportsTracked(script: string): string {
  return readFileSync(script, "utf8").replace(/\bimport\((["'`])[^"'`]+\1\)/g, "double.track($&)");
}

export interface FileServer {
  url: string;
  /** A request whose path matches one of these fails. */
  broken: Set<string | RegExp>;
  close(): void;
}

/** Serves the page, its libraries and the system on loopback, under a route prefix and nowhere else. */
export async function serveFiles(systemId: string, systemFolder: string): Promise<FileServer> {
  const mounts = Object.entries({
    [`systems/${systemId}/`]: systemFolder,
    "client/": local("../client"),
    "fontawesome/": local("../../../node_modules/@fortawesome/fontawesome-free"),
    "handlebars/": local("../../../node_modules/handlebars/dist"),
    "pixi/": local("../../../node_modules/pixi.js-legacy/dist"),
    "": local("../public"),
  }).map(([route, folder]) => ({ route: `${PREFIX}/${route}`, folder, serve: sirv(folder, { dev: true }) }));
  const broken = new Set<string | RegExp>();

  const server = createServer((request, response) => {
    const path = request.url ?? "";
    const mount = mounts.find(({ route }) => path.startsWith(route));
    const fails = [...broken].some((part) =>
      typeof part === "string" ? path.includes(part) : part.test(path),
    );
    if (fails || !mount) return void response.writeHead(fails ? 500 : 404).end();
    request.url = path.slice(mount.route.length - 1);
    const script = join(mount.folder, request.url);
    if (mount.folder !== systemFolder || !script.endsWith(".js") || !existsSync(script))
      return mount.serve(request, response);
    response.writeHead(200, { "content-type": "text/javascript" }).end(withImportsTracked(script));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/game`,
    broken,
    close: () => server.close().closeAllConnections(),
  };
}
