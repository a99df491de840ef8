import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";
import { t } from "../../ui/english.ts";
import { built } from "../built.ts";
import { fail, print, type Subcommand } from "../terminal.ts";

const LOOPBACK = "127.0.0.1";
const USUAL_PORT = 4300;

function chosenPort(): number {
  const port = process.env.PORT?.trim() ?? "";
  if (port === "") return USUAL_PORT;
  return /^\d+$/.test(port) && Number(port) <= 65_535 ? Number(port) : fail("Practice.badPort", { port });
}

export const practice: Subcommand = {
  words: "Practice",
  async run() {
    const port = chosenPort();
    // `dev` looks for each file afresh, so a rebuild needs no restart.
    const server = createServer(sirv(built("build/practice"), { dev: true }));
    try {
      await once(server.listen(port, LOOPBACK), "listening");
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      fail(code === "EADDRINUSE" ? "Practice.portTaken" : "Practice.failed", { port, reason: message });
    }
    const url = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
    print(t("Cli.Practice.serving", { url }));
  },
};
