// The list of the land's keys and gestures, which F1 opens as it does in the window.

import { button, element } from "./dom.js";

const MOVES = [
  ["Drag, or the arrow keys", "Slide the ground"],
  ["Scroll, pinch, or W and S", "Zoom"],
  ["Right-drag, Shift-drag, or two fingers", "Turn and tilt"],
  ["A and D, Q and E", "Turn, and tilt"],
  ["Double-click or double-tap", "Fly to a place"],
  ["N, or the compass", "Face north"],
  ["R", "See the whole terrain"],
  ["Arrow keys, P and Enter", "While picking: move the cursor, go to the next pin, and pick"],
];

/** @param {HTMLElement} parent */
export function offerHelp(parent) {
  const rows = MOVES.map(([input, effect]) =>
    element("tr", {}, element("th", { scope: "row" }, input), element("td", {}, effect)),
  );
  /** @type {HTMLDialogElement} */
  const dialog = element(
    "dialog",
    { class: "land-help", "aria-label": "Moving around" },
    element("h2", {}, "Moving around"),
    element("p", {}, "These work while you explore. For the keys, first click or Tab to the land."),
    element("table", {}, element("tbody", {}, ...rows)),
    button("Close", "primary", "Close", () => dialog.close()),
  );
  parent.append(dialog);
  addEventListener("keydown", (event) => {
    if (event.key === "F1" && dialog.isConnected) {
      event.preventDefault();
      dialog.showModal();
    }
  });
}
