import { segments } from "../dom.js";
import { changeSetting, changesWords, session } from "../session.js";
import { say } from "../words.js";
import { backupControls } from "./backups.js";
import { openDialog } from "./dialog.js";

export function openSettings() {
  const groups = Object.entries(session.choices).map(([name, values], index) =>
    segments(
      say(`settings.${name}.title`),
      values.map((value) => [value, say(`settings.${name}.${value}`)]),
      session.settings[name] ?? "",
      async (value) => {
        await changeSetting(name, value);
        if (!changesWords(name)) return;
        // The page has been drawn anew, which closed this dialog.
        openSettings().querySelectorAll("input:checked")[index]?.closest("label")?.focus();
      },
    ),
  );
  return openDialog(say("settings.title"), ...groups, !session.guest && backupControls());
}
