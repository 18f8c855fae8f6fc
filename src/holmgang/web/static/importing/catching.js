// Notices what is pasted or dropped anywhere on a page.

import { feedImport, openImport } from "./dialog.js";

/**
 * `options()` gives those of `openImport`, or nothing while the page can take no fighters.
 * `sort(files)` may take some files for itself, and gives back the rest.
 */
export function catchImports(options, sort) {
  function take(event, given) {
    if (!feedImport(given)) {
      const own = !document.querySelector("dialog[open]") && options(event.target);
      if (!own) return;
      openImport({ ...own, ...given });
    }
    event.preventDefault();
  }

  async function takeFiles(event, files) {
    if (!sort) return take(event, { files });
    if (document.querySelector("dialog[open]:not(.import)")) return;
    event.preventDefault();
    const rest = await sort(files);
    if (rest.length) take(event, { files: rest });
  }

  function arrived(event, data) {
    const text = data.getData("text/plain");
    const files = [...data.files];
    // Cells copied from a spreadsheet come with a picture of them.
    const meant = files.filter((file) => !text.trim() || !file.type.startsWith("image/"));
    if (meant.length) takeFiles(event, meant);
    else if (text.trim() && !belongsIn(event.target, text)) take(event, { text });
  }

  let fromHere = false;
  addEventListener("dragstart", () => (fromHere = true));
  addEventListener("dragend", () => (fromHere = false));
  addEventListener("dragover", (event) => {
    const hasFiles = event.dataTransfer.types.includes("Files");
    if (!fromHere && (hasFiles || !event.target.closest?.("input, textarea"))) {
      event.preventDefault();
    }
  });
  addEventListener("drop", (event) => {
    if (fromHere) return;
    // The browser would leave the page to show the file or the link.
    if (event.dataTransfer.files.length || !event.target.closest?.("input, textarea")) {
      event.preventDefault();
    }
    arrived(event, event.dataTransfer);
  });
  addEventListener("paste", (event) => arrived(event, event.clipboardData));
}

/** A box for text keeps what it gets. A field of one line keeps all but a stat block. */
function belongsIn(target, text) {
  if (target.closest?.("textarea")) return true;
  const isBlock = /^\s*[[{]\s*["{]/.test(text) || (text.trim().includes("\n") && /\d/.test(text));
  return Boolean(target.closest?.("input:not([type=checkbox])")) && !isBlock;
}
