import { el } from "./dom.js";
import { pickLanguage, t } from "./words.js";

function applyTheme() {
  document.documentElement.dataset.theme = localStorage.getItem("theme") ?? "";
}
applyTheme();

function picker(label, key, options, picked) {
  const now = localStorage.getItem(key) ?? "";
  return el(
    "select",
    { "aria-label": label, onchange: (event) => picked(event.target.value) },
    options.map(([value, text]) => el("option", { value, selected: value === now }, text)),
  );
}

/** The reader's own choice of language, and of light or dark. */
export function lookPickers() {
  const languages = [["", t("Browser's language")], ["en", "English"], ["sv", "Svenska"], ["nb", "Norsk"]];
  const themes = [["", t("System's colours")], ["light", t("Light")], ["dark", t("Dark")]];
  return [
    picker(t("Language"), "lang", languages, pickLanguage),
    picker(t("Colours"), "theme", themes, (theme) => {
      localStorage.setItem("theme", theme);
      applyTheme();
    }),
  ];
}
