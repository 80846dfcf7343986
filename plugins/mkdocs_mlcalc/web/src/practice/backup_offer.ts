// Offers a backup file at the end of an exam, a quiz or a round of cards, unless storage is persistent.
import { createElement } from "../dom.ts";
import { requestPersistence } from "../persistence.ts";
import { createBox, createButton } from "./components.ts";
import { exportProgress } from "./storage/backup.ts";

/** Firefox asks the student, who may never answer. */
const PERSISTENCE_TIMEOUT_MS = 1000;

/** Creates a container that stays empty if persistent storage is granted. */
export function createBackupOffer(): HTMLElement {
  const container = createBox("ml-backup-offer");
  const message = createElement(
    "p",
    { role: "status" },
    "This browser may delete your progress if you stay away for a week.",
  );
  const saveButton = createButton("Save a backup", () => {
    exportProgress();
    message.textContent = "Keep the file. To restore it, choose Import on the progress page.";
  });
  const showOffer = () => container.replaceChildren(createBox("ml-notice ml-offer", message, saveButton));
  const timeoutId = setTimeout(showOffer, PERSISTENCE_TIMEOUT_MS);
  void requestPersistence().then((isGranted) => {
    clearTimeout(timeoutId);
    if (isGranted) container.replaceChildren();
    else showOffer();
  });
  return container;
}
