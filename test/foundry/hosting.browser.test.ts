import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { built } from "../support/build.ts";
import { button, openMenu, sample } from "./helpers.ts";

/** Serves the built system on a loopback port of its own, as a host's CDN would. */
async function serveElsewhere() {
  const files = sirv(built("system"), { dev: true });
  const host = { origin: "", requests: [] as string[], workerMissing: false };
  const server = createServer((request, response) => {
    host.requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (host.workerMissing && request.url.includes("worker-")) response.writeHead(404).end();
    else files(request, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  host.origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return host;
}

test("the forecast runs where the system's scripts come from another origin", async () => {
  const host = await serveElsewhere();
  const { world, gm } = await sample("Mirror match");
  await gm.route("**/systems/wildspace/wildspace.js", (route) =>
    route.fulfill({ status: 302, headers: { location: `${host.origin}/wildspace.js` } }),
  );
  await gm.reload();

  // Each core would ask for the script.
  await gm.run(`Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 })`);
  host.workerMissing = true;
  await button(await openMenu(gm), "Forecast").click();
  const window = gm.page.locator(".ws-forecast");
  expect(await window.getByRole("alert").innerText()).toContain("Its script could not be loaded");
  expect(world.errors.splice(0).filter((error) => !/worker-|404/.test(error))).toEqual([]);

  host.workerMissing = false;
  await window.getByLabel("Battles").fill("10");
  await button(window, "Run").click();
  await window.getByText("10 battles").waitFor();
  expect(host.requests.filter((path) => path.includes("worker-"))).toHaveLength(2);
});
