import "@fortawesome/fontawesome-free/css/fontawesome.css";
import "@fortawesome/fontawesome-free/css/solid.css";
import { t } from "../ui/english.ts";
import { listen, openBattle } from "./controls.ts";
import { openSample, SAMPLES } from "./files.ts";
import { render } from "./templates.ts";

const DEFAULT_SAMPLE = "classic";
const prefersLight = matchMedia("(prefers-color-scheme: light)");

function applyTheme(): void {
  document.documentElement.className = prefersLight.matches ? "theme-light" : "theme-dark";
}

applyTheme();
prefersLight.addEventListener("change", applyTheme);
document.title = t("Practice.title");
document.body.innerHTML = render("practice/page", { samples: SAMPLES });
listen();
await openBattle(await openSample(new URLSearchParams(location.search).get("battle") || DEFAULT_SAMPLE));
