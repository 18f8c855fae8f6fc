// One's own fighters.

import { ask } from "../shared/api.js";
import { el } from "../shared/dom.js";
import { t } from "../shared/words.js";
import { address, agreeToDelete, choose, deleteButton, renameButton, tell } from "./frame.js";
import { libraryAddress, userList, usesOf } from "./keeping.js";
import { systemName } from "./names.js";

async function agreeDespiteUsers(system, name) {
  const { users, in_bestiary } = await usesOf(system, name);
  if (!users.length) return agreeToDelete(name);
  const warning = in_bestiary
    ? t("These use it, and will get the bestiary's instead:")
    : t("These use it, and cannot be played without it:");
  const body = [el("p", {}, warning), userList(users), el("p", {}, t("It goes to the trash folder."))];
  return choose(t("Delete {name}?", { name }), body, [["yes", t("Delete")]]);
}

async function followers(system, name) {
  const { users } = await usesOf(system, name);
  return users.length > 0 && [el("p", {}, t("These use it, and will go on doing so:")), userList(users)];
}

function chip(system, { name, problem }, refresh) {
  const path = libraryAddress(system, name);
  const rename = renameButton(
    name,
    async (wanted) => {
      await ask("PATCH", path, { name: wanted });
      await refresh();
    },
    () => followers(system, name),
  );
  const remove = deleteButton(
    name,
    async () => {
      await ask("DELETE", path);
      await refresh();
      tell(t("{name} is deleted.", { name }));
    },
    () => agreeDespiteUsers(system, name),
  );
  const href = address("/build", { library: name, system });
  const shown = problem ? el("span.wrong", {}, problem) : [el("a", { href }, name), rename];
  return el("li", {}, shown, remove);
}

export function drawLibrary(library, refresh) {
  const shelves = Object.entries(library).filter(([, fighters]) => fighters.length);
  if (!shelves.length) {
    return el(
      "p.empty",
      {},
      t("Your own monsters and characters, found by name in any encounter."),
    );
  }
  return shelves.map(([system, fighters]) =>
    el(
      "div.shelf",
      {},
      el("h3", {}, systemName(system)),
      el(
        "ul.chips",
        {},
        fighters.map((found) => chip(system, found, refresh)),
      ),
    ),
  );
}
