/** Something guessed or left out: a key under `WILDSPACE.Import.Warning`. A `figure` is a key under `Import.Figure`. */
export interface Warning {
  key: string;
  values: Record<string, string | number>;
}

export type Warn = (key: string, values?: Warning["values"]) => void;
