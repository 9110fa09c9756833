import { h } from "preact";

/** Outlines on a square of 24 units. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  hand: "M8 13V5.5a1.5 1.5 0 0 1 3 0V11V4a1.5 1.5 0 0 1 3 0v7V5.5a1.5 1.5 0 0 1 3 0V12V8.5a1.5 1.5 0 0 1 3 0V15a6.5 6.5 0 0 1-12 3.5L4.3 13a1.5 1.5 0 0 1 2.4-1.7z",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
  send: "M4 4l17 8-17 8 2-8zM6 12h7",
  sound: "M4 9.5h3.5L12 5v14l-4.5-4.5H4zM15.5 9a4 4 0 0 1 0 6M18 6a8 8 0 0 1 0 12",
  view: "M12 21c-4-5-6-8-6-11.5a6 6 0 0 1 12 0C18 13 16 16 12 21zM10 9.5a2 2 0 0 0 4 0a2 2 0 0 0-4 0",
};

/** @param {keyof typeof PATHS} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "people-icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    h("path", { d: PATHS[name] }),
  );
