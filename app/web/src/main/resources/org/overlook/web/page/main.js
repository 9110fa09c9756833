// Starts the page: the door first, and the class's features once the student has a seat.

import { loadFeatures } from "./features.js";
import { createScene } from "./land/scene.js";
import { Link } from "./link.js";
import { startBanner } from "./shell/banner.js";
import { byId } from "./shell/dom.js";
import { Door } from "./shell/door.js";
import { startStudentMenu } from "./shell/student.js";

/**
 * Where features put their elements. A slot that is empty takes no room.
 * @typedef {object} Slots
 * @property {HTMLElement} stage the land
 * @property {HTMLElement} lesson beside the land, or under it on an upright screen; it scrolls
 * @property {HTMLElement} tools a bar above the land
 * @property {HTMLElement} dock a strip under the land, as tall as its content
 * @property {HTMLElement} people a drawer at the right; set `hidden` to close it
 * @property {HTMLElement} bar the right of the top bar
 */

/**
 * @typedef {object} Page
 * @property {Link} link
 * @property {Slots} slots
 * @property {import("./land/scene.js").Scene} scene
 */

const link = new Link();
const door = new Door(link, loadFeatures().then(enterWith));
door.open();

/**
 * @param {import("./features.js").Feature[]} features
 * @returns {() => void} what shows the class, once the student is in it
 */
function enterWith(features) {
  return () => {
    /** @type {Page} */
    const page = {
      link,
      scene: createScene(),
      slots: {
        stage: byId("stage"),
        lesson: byId("lesson"),
        tools: byId("tools"),
        dock: byId("dock"),
        people: byId("people"),
        bar: byId("bar"),
      },
    };
    startBanner(link);
    startStudentMenu(link, () => door.changeStudent());
    for (const feature of features) {
      // One feature that fails must not take the others with it.
      try {
        feature.start(page);
      } catch (error) {
        reportError(error);
      }
    }
  };
}
