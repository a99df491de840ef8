import { keepTheme, keptTheme } from "./storage.ts";

const prefersLight = matchMedia("(prefers-color-scheme: light)");
let chosen = keptTheme();

function isLight(): boolean {
  return chosen === null ? prefersLight.matches : chosen === "light";
}

function apply(): void {
  document.documentElement.className = isLight() ? "theme-light" : "theme-dark";
}

/** The page follows the system's theme until the player picks one. */
export function followTheme(): void {
  apply();
  prefersLight.addEventListener("change", apply);
}

export function switchTheme(): void {
  chosen = isLight() ? "dark" : "light";
  keepTheme(chosen);
  apply();
}
