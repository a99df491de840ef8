// A sender's requests are carried out once and in order, though messages are lost.
import { expect, onTestFinished, test, vi } from "vitest";
import { Inbox, Outbox } from "../../src/referee/delivery.ts";
import type { RefereeRequest } from "../../src/referee/messages.ts";

/** Joins a sender to a referee by a line that loses the messages whose numbers are given. */
function line(...lost: number[]) {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  let count = 0;
  const handled: string[] = [];
  const carry = (message) => {
    if (lost.includes(++count)) return;
    if (message.kind === "request") void inbox.take(message, { id: "ann", isGM: false });
    else outbox.hear(message);
  };
  const outbox = new Outbox(carry);
  const inbox = new Inbox(carry, async ({ id }) => (handled.push(id), null));
  return { handled, send: (id: string) => outbox.send({ kind: "request", id } as RefereeRequest) };
}

test.each([[[]], [[1]], [[2]], [[3]], [[4]], [[5]], [[1, 2, 3]], [[1, 4]], [[4, 5, 6]]])(
  "three requests run once and in order when messages %j are lost",
  async (lost) => {
    const { handled, send } = line(...lost);
    const answers = Promise.all(["a", "b", "c"].map(send));
    await vi.advanceTimersByTimeAsync(15_000);
    expect([await answers, handled]).toEqual([
      [null, null, null],
      ["a", "b", "c"],
    ]);
  },
);

test("a sender gives up after twenty seconds, and its next request does not wait for the lost one", async () => {
  const { handled, send } = line(1, 2, 3, 4, 5);
  const answer = send("a");
  await vi.advanceTimersByTimeAsync(20_000);
  expect([await answer, await send("b"), handled]).toMatchObject([{ refused: "noAnswer" }, null, ["b"]]);
});
