// Imported fighters join the running fight.

import { Refusal } from "../shared/api.js";
import { t } from "../shared/words.js";
import { focusHome } from "./draw.js";
import { view } from "./view.js";
import { perform } from "./wire.js";

/** For `openImport`. They all join as one change, which one undo takes back. */
export function joining(secret) {
  if (!view.state) return null;
  return {
    system: view.state.system,
    sides: view.state.sides,
    async onFighters(fighters, { name: side }) {
      const commands = fighters.map((fighter) => ({ do: "add", fighter, side, secret }));
      if (await perform(...commands)) return;
      // The page's own notice is behind the dialog.
      const cause = view.offline ? t("The server does not answer.") : view.unsaved;
      throw new Refusal(cause ?? view.notice?.text ?? "", "input");
    },
    onClose: focusHome,
  };
}
