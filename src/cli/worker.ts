// Plays batches of a forecast on another core.
import { parentPort } from "node:worker_threads";
import { type Batch, playBatch } from "../forecast/play.ts";

parentPort?.on("message", (batch: Batch) => parentPort?.postMessage(playBatch(batch)));
