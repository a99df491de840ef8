// Plays batches of a forecast off the page's own thread.
import { type Batch, playBatch } from "../play.ts";

addEventListener("message", ({ data }: MessageEvent<Batch>) => postMessage(playBatch(data)));
