/** The two dialogs about students' programs: one sets the task, and one says how to mark it. */

import { get } from "../shell/transport/api.js";
import { createDownloader } from "../shell/transport/downloads.js";
import { copy } from "../ui/clipboard.js";
import { find } from "../ui/dom.js";

export function connectAssignment() {
  const dialog = find(document, "#assignment-dialog", HTMLDialogElement);
  const download = createDownloader(find(dialog, ".field-error"), (busy) => {
    dialog.ariaBusy = String(busy);
  });
  find(dialog, ".save-assignment").addEventListener("click", () => {
    const task = find(dialog, ".task", HTMLSelectElement).value;
    download("assignment.zip", (signal) => get("internal/learn/assignment", { task }, signal));
  });
}

export function connectMarking() {
  const dialog = find(document, "#marking-dialog", HTMLDialogElement);
  const task = find(dialog, ".task", HTMLSelectElement);
  const command = find(dialog, ".command", HTMLInputElement);

  function showCommand() {
    command.value = `webviz mark class.zip --task ${task.value} --feedback feedback -o marks.csv`;
  }

  task.addEventListener("change", showCommand);
  find(dialog, ".copy-command").addEventListener("click", () => copy(command.value, "the command"));
  showCommand();
}
