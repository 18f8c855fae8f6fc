// The page's language follows the browser, unless the reader has picked one.

const picked = localStorage.getItem("lang");
const loaded = await (await fetch(picked ? `/words?lang=${encodeURIComponent(picked)}` : "/words")).json();

export const lang = loaded.lang;
document.documentElement.lang = lang;

/** t("Round {number}", {number: 3}). The text must be a plain string, for the catalogues. */
export function t(text, values = {}) {
  const found = Object.hasOwn(loaded.words, text) ? loaded.words[text] : text;
  return found.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

export function pickLanguage(code) {
  if (code) localStorage.setItem("lang", code);
  else localStorage.removeItem("lang");
  location.reload();
}
