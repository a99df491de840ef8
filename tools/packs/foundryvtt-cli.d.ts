// The package ships no types.
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(sources: string, pack: string): Promise<void>;
  export function extractPack(
    pack: string,
    sources: string,
    options: { transformEntry(document: object): boolean },
  ): Promise<void>;
}
