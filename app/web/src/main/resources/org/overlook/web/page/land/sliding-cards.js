// Slides the cards over the land, such as the legend and the small map, off a question's points.

import { KEPT_IN_SIGHT, overlap } from "./symbols.js";

/** @import {Room, SymbolPainter} from "./symbols.js" */
/** @typedef {{element: HTMLElement, painter: SymbolPainter}} Pane */

const STEP_PIXELS = 20;
const LOOK_EVERY_MS = 150;
/** These slide too, and nothing slides onto them. */
const CONTROLS = ".land-compass, .land-zoom, .land-layouts, .banner";

export class SlidingCards {
  #land;
  #cards;
  #timer = 0;
  #lastPoints = "";
  /** @type {Pane[]} */
  #panes = [];

  /**
   * @param {HTMLElement} land
   * @param {HTMLElement[]} cards each slides up or down, away from its edge of the land
   */
  constructor(land, cards) {
    this.#land = land;
    this.#cards = cards;
  }

  /**
   * Call it after drawing. The cards move once the points have stopped moving.
   * @param {Pane[]} panes the large views
   */
  follow(panes) {
    this.#panes = panes;
    this.#timer ||= window.setTimeout(() => this.#look(), LOOK_EVERY_MS);
  }

  #look() {
    this.#timer = 0;
    const points = this.#panes.flatMap(pointsIn);
    const now = JSON.stringify(points);
    if (now !== this.#lastPoints) {
      this.#lastPoints = now;
      this.follow(this.#panes);
      return;
    }
    const controls = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(CONTROLS)]);
    for (const card of [...controls, ...this.#cards]) {
      card.style.translate = "";
      const large = this.#panes.some((pane) => pane.element === card);
      if (!large && points.length > 0) {
        const others = controls.filter((it) => it !== card).map((it) => it.getBoundingClientRect());
        card.style.translate = `0 ${this.#slide(card.getBoundingClientRect(), points, others)}px`;
      }
    }
  }

  /**
   * How far down a card must go to cover nothing. With no such room, it stays.
   * @type {(home: Room, points: Room[], controls: Room[]) => number}
   */
  #slide({ left, top, width, height }, points, controls) {
    const land = this.#land.getBoundingClientRect();
    const above = top - land.top;
    const below = land.bottom - top - height;
    const step = above > below ? -STEP_PIXELS : STEP_PIXELS;
    for (let down = 0; Math.abs(down) <= Math.max(above, below); down += step) {
      const room = { left, top: top + down, width, height };
      if (![...points, ...(down === 0 ? [] : controls)].some((it) => overlap(room, it, 0))) {
        return down;
      }
    }
    return 0;
  }
}

/** @type {(pane: Pane) => Room[]} */
function pointsIn({ element, painter }) {
  const kept = painter.targets.filter(({ symbol }) => KEPT_IN_SIGHT.includes(symbol.kind));
  if (kept.length === 0) {
    return [];
  }
  const { left, top } = element.getBoundingClientRect();
  return kept.map(({ room }) => ({ ...room, left: left + room.left, top: top + room.top }));
}
