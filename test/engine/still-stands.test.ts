import fc from "fast-check";
import sanitizeHtml from "sanitize-html";
import { expect, test } from "vitest";
import { hasSameWords, stillStands } from "../../src/engine/history/still-stands.ts";

const stands = (stored: string, written: string) =>
  stillStands({ tons: 1, description: stored }, { tons: 1, description: written });

const PIECES =
  `<p> </p> <B> </b> <br> <font> </font> <script> </script> <style> </style> <!-- --> <a\thref="x>y"> < > & " '
  &amp; &#x27; &#65; &eacute; &eacute &nbsp; &lt; &bogus; Ann rum 42 café Ёж 船`.split(/[ \n]+/);

test("a description stands, whatever a sanitiser makes of it", () => {
  const html = fc.array(fc.constantFrom(" ", ...PIECES), { maxLength: 12 }).map((parts) => parts.join(""));
  fc.assert(
    fc.property(html, (written) => stands(sanitizeHtml(written), written)),
    { seed: 1, numRuns: 2000 },
  );
});

test.each([
  ["", "<p>Cursed</p>"],
  ["<p>A catapult that throws stones.</p>", "<p>A catapult that throws stones. Cursed.</p>"],
  ["<p>A catapult that throws stones.</p>", "<p>Rotten</p>"],
  ["<p>Бочка</p>", "<p>Бочка рома</p>"],
])("a description of %j that a GM has made %j does not", (written, stored) => {
  expect(stands(stored, written)).toBe(false);
});

test("two descriptions have the same words if only their markup differs", () => {
  expect(hasSameWords("<p>Ann's café</p>", "<P>Ann&#x27;s caf&eacute;")).toBe(true);
  expect([hasSameWords("", "<p>Rum</p>"), hasSameWords("<p>Rum</p>", "")]).toEqual([false, false]);
});

test("every other field must be the same", () => {
  expect(stillStands({ name: "Ann's" }, { name: "Ann&#x27;s" })).toBe(false);
  expect(stillStands({ description: "" }, undefined)).toBe(false);
});
