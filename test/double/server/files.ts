import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import sirv from "sirv";

const PREFIX = "/vtt";

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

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
  }).map(([route, folder]) => ({ route: `${PREFIX}/${route}`, serve: sirv(folder, { dev: true }) }));
  const broken = new Set<string | RegExp>();

  const server = createServer((request, response) => {
    const path = request.url ?? "";
    const mount = mounts.find(({ route }) => path.startsWith(route));
    const fails = [...broken].some((part) =>
      typeof part === "string" ? path.includes(part) : part.test(path),
    );
    if (fails || !mount) return void response.writeHead(fails ? 500 : 404).end();
    request.url = path.slice(mount.route.length - 1);
    mount.serve(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/game`,
    broken,
    close: () => server.close().closeAllConnections(),
  };
}
