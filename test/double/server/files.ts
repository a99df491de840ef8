import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import sirv from "sirv";
import { build } from "vite";
import { type WebSocket, WebSocketServer } from "ws";
import { servedBlank } from "../../support/browser.ts";

const PREFIX = "/vtt";
const CACHE_SECONDS = 3600;

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

/** Nothing else tells when an `import()` is over, and until it is the world has not settled. */
function withImportsTracked(script: string): string {
  return readFileSync(script, "utf8").replace(/\bimport\((["'`])[^"'`]+\1\)/g, "double.track($&)");
}

const read = (path: string): string => readFileSync(local(path), "utf8");

/** The page's own styles as one sheet. The browser keeps it parsed between pages, which it never does for an `@import`. */
function coreStyles(): string {
  const icons = read("../../../node_modules/@fortawesome/fontawesome-free/css/all.min.css");
  const sheets = [
    icons.replaceAll("../webfonts/", "fontawesome/webfonts/"),
    read("../public/elements.css"),
    read("../public/layout.css"),
  ];
  return `@layer core, system, modules; @layer core { ${sheets.join("\n")} }`;
}

const LIBRARIES = ["handlebars/dist/handlebars.min.js", "pixi.js-legacy/dist/pixi-legacy.min.js"];

let client: Promise<string> | undefined;

/** The libraries that Foundry supplies and the double's own modules, as one script. */
async function bundleClient(): Promise<string> {
  const lib = { entry: local("../client/boot.js"), name: "client", formats: ["iife" as const] };
  const rolldownOptions = { output: { keepNames: true, strict: true } };
  const [{ output }] = (await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false, minify: false, target: "esnext", rolldownOptions },
  })) as { output: { code: string }[] }[];
  return [...LIBRARIES.map((path) => read(`../../../node_modules/${path}`)), output[0].code].join("\n;");
}

export interface FileServer {
  /** A request whose path matches one of these fails. */
  broken: Set<string | RegExp>;
  /** A template as the code of its compiled function, or null if it cannot be loaded. */
  template(path: string): string | null;
  /** An address of the game, whose page's socket is handed to `accept`. */
  invite(accept: (socket: WebSocket) => void): { url: string; connected: Promise<void>; withdraw(): void };
}

async function startServer(folders: Record<string, string>): Promise<FileServer> {
  const mounts = Object.entries({
    ...folders,
    "fontawesome/": local("../../../node_modules/@fortawesome/fontawesome-free"),
    "": local("../public"),
  }).map(([route, folder]) => ({ route: `${PREFIX}/${route}`, folder, serve: sirv(folder, { dev: true }) }));
  const broken = new Set<string | RegExp>();
  const isBroken = (path: string): boolean =>
    [...broken].some((part) => (typeof part === "string" ? path.includes(part) : part.test(path)));
  const locate = (path: string) => {
    const mount = mounts.find(({ route }) => path.startsWith(route));
    const url = mount && path.slice(mount.route.length - 1);
    return mount && { ...mount, url, file: join(mount.folder, url) };
  };
  const clientCode = await (client ??= bundleClient());

  const server = createServer((request, response) => {
    const path = request.url ?? "";
    const found = locate(path);
    if (isBroken(path) || !found) return void response.writeHead(found ? 500 : 404).end();
    response.setHeader("Cache-Control", `max-age=${CACHE_SECONDS}`);
    const script = (code: string): void =>
      void response.writeHead(200, { "content-type": "text/javascript; charset=utf-8" }).end(code);
    if (path === `${PREFIX}/client.js`) return script(clientCode);
    if (path === `${PREFIX}/core.css`)
      return void response.writeHead(200, { "content-type": "text/css; charset=utf-8" }).end(coreStyles());
    if (Object.values(folders).includes(found.folder) && path.endsWith(".js") && existsSync(found.file))
      return script(withImportsTracked(found.file));
    if (!servedBlank(found.file, response)) found.serve(Object.assign(request, { url: found.url }), response);
  });
  const invited = new Map<string, (socket: WebSocket) => void>();
  new WebSocketServer({ server }).on("connection", (socket, { url = "" }) => {
    const key = url.split("?")[1] ?? "";
    invited.get(key)?.(socket);
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");

  const templates = new Map<string, string>();
  return {
    broken,
    template(path) {
      const file = locate(`${PREFIX}/${path}`)?.file;
      if (isBroken(path) || !file || !existsSync(file)) return null;
      if (!templates.has(path))
        templates.set(
          path,
          Handlebars.precompile(readFileSync(file, "utf8"), { preventIndent: true }) as string,
        );
      return templates.get(path) ?? null;
    },
    invite(accept) {
      const key = randomUUID();
      const connected = new Promise<void>((resolve) => invited.set(key, (socket) => resolve(accept(socket))));
      return {
        url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${PREFIX}/game?${key}`,
        connected,
        withdraw: () => void invited.delete(key),
      };
    },
  };
}

const servers = new Map<string, Promise<FileServer>>();

/**
 * Serves the page, its libraries and the system on loopback, under a route prefix and nowhere else.
 * Worlds of one system share a server, so that the browser's cache outlasts each of them.
 */
export function serveFiles(packages: { kind: string; id: string; folder: string }[]): Promise<FileServer> {
  const folders = Object.fromEntries(packages.map(({ kind, id, folder }) => [`${kind}s/${id}/`, folder]));
  const key = JSON.stringify(folders);
  if (!servers.has(key)) servers.set(key, startServer(folders));
  return servers.get(key) as Promise<FileServer>;
}
