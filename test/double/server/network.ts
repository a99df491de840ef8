/** One request from a tab. */
export interface Sent {
  user: string;
  /** `write`, `setting`, `socket` or `pack`. */
  kind: string;
  /** A document's kind, or a setting's key. */
  subject: string | undefined;
  bytes: number;
  /** Its place in the longest chain of requests of which each was sent after the one before had come back. */
  trip: number;
}

/** What lies between the tabs and the server. */
export class Network {
  /** Milliseconds that everything from the server takes to arrive. */
  latency = 0;
  /** How many messages have passed either way. */
  messages = 0;
  /** The requests since `startCounting`. */
  sent: Sent[] = [];
  /** The latest trip that each tab has heard of. */
  trips = new Map<object, number>();
  /** The trip of the request that the server is answering. */
  trip = 0;

  startCounting(): void {
    this.sent = [];
    this.trips = new Map();
  }
}
