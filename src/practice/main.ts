import "@fortawesome/fontawesome-free/css/fontawesome.css";
import "@fortawesome/fontawesome-free/css/solid.css";
import { lay, listen } from "./controls.ts";
import { openSample, SAMPLES } from "./files.ts";
import { render } from "./templates.ts";
import { say } from "./words.ts";

const DEFAULT_SAMPLE = "classic";
const prefersLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme(): void {
  document.documentElement.className = prefersLight.matches ? "theme-light" : "theme-dark";
}

applyTheme();
prefersLight.addEventListener("change", applyTheme);
document.title = say("Practice.title");
document.body.innerHTML = render("practice/page", { samples: SAMPLES });
listen();
lay(await openSample(new URLSearchParams(location.search).get("battle") || DEFAULT_SAMPLE));
