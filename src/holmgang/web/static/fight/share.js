// The players' link, and what they are shown.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { openDialog } from "./dialog.js";
import { button, draw } from "./draw.js";
import { capital } from "./view.js";

export function showShare() {
  const content = el("div.shared");
  const problem = el("p.problem", { role: "alert" });
  openDialog("share", t("The players' view"), [content, problem]);
  request("GET", "/api/share");

  async function request(...asked) {
    try {
      draw(content, shared(await ask(...asked)));
      draw(problem);
    } catch (error) {
      draw(problem, capital(error.message));
    }
  }

  function shared({ shared, links, qr, health }) {
    const showing = (value, text) =>
      button(
        value,
        {
          "aria-pressed": String(health === value),
          onclick: () => request("PUT", "/api/share", { health: value }),
        },
        text,
      );
    return [
      shared
        ? el("img", { src: qr, alt: t("The link as a QR code") })
        : el(
            "p",
            {},
            t(
              "This link works on this machine only, as for a second screen. For phones, start with: holmgang serve --share",
            ),
          ),
      links.map((href) => el("p", {}, el("a", { href, target: "_blank" }, href))),
      el(
        "div.settings",
        { role: "group", "aria-label": t("Foes' health is shown as") },
        t("Foes' health is shown as"),
        showing("word", t("a word")),
        showing("number", t("a number")),
      ),
      el(
        "div.settings",
        {},
        button("new", { onclick: () => request("POST", "/api/share/new-link") }, t("New link")),
        el("span.faint", {}, t("The old one then stops working.")),
      ),
    ];
  }
}
