import "@fortawesome/fontawesome-free/css/fontawesome.css";
import "@fortawesome/fontawesome-free/css/solid.css";
import { listen } from "./controls.ts";
import { openFirst } from "./open.ts";
import { render } from "./templates.ts";
import { followTheme } from "./theme.ts";
import { t } from "./words.ts";

followTheme();
document.title = t("Practice.title");
document.body.innerHTML = render("practice/page", {});
listen();
// Not awaited: a chunk that is loaded on demand may import from this one, and would wait for it for ever.
void openFirst();
