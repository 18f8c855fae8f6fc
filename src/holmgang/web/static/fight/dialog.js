import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { button, focusHome } from "./draw.js";

/** Returns the function that closes it. `closed` is called once, however that comes about. */
export function openDialog(kind, title, content, closed = () => {}) {
  const dialog = el(
    "dialog.sheet",
    {
      class: kind,
      "aria-label": title,
      onclose: close,
      oncancel: close,
      onclick: (event) => event.target === dialog && event.detail < 2 && close(),
    },
    el(
      "div.inside",
      {},
      el(
        "div.heading",
        {},
        el("h2", {}, title),
        button("close", { "aria-label": t("Close"), onclick: close }, "×"),
      ),
      content,
    ),
  );
  function close() {
    if (!dialog.isConnected) return;
    dialog.close();
    dialog.remove();
    if (document.activeElement === document.body) focusHome();
    closed();
  }
  document.body.append(dialog);
  dialog.showModal();
  return close;
}
