import { type Refusal, refusal } from "../engine/refusal.ts";

/** Node and every browser have it, but the language's own types do not. */
declare const TextDecoder: new (
  encoding: string,
  options: { fatal: boolean },
) => { decode(bytes: ArrayBuffer | Uint8Array): string };

/** The text of a user's file, which must be UTF-8. Every reader of files comes through here. */
export function decodeText(bytes: ArrayBuffer | Uint8Array): string | Refusal {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    // UTF-16 with no byte order mark can be valid UTF-8, but it is full of NULs.
    return text.includes("\0") ? refusal("File.notText") : text;
  } catch {
    return refusal("File.notText");
  }
}
