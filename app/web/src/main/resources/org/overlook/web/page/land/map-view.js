// The contour map, north up. A large one is centred on the view, and moving it moves the orbit of a
// student who steers. Otherwise only the map moves, until the view next does.

import { clear, element, penOf, sameItems } from "./dom.js";
import { MapTiles } from "./map-tiles.js";
import { orbitOf } from "./orbit.js";
import { SymbolPainter } from "./symbols.js";
import { clamp, RADIANS } from "./vector.js";

/** @import {Pixel} from "./lens.js" */
/** @import {Extent} from "./map-tiles.js" */
/** @import {Vector} from "./vector.js" */
/** @import {Frame} from "./frame.js" */
/** @typedef {{east: number, north: number, span: number}} MapPlace */

const MARGIN_PIXELS = 8;
const MOST_PIXELS_A_CELL = 40;
const HEIGHTS_APART_PIXELS = 105;
/** The ground across the map's shorter side, for each metre of an orbit's range. */
const SPAN_PER_RANGE = 0.9;
const REST_MS = 150;
/** A gesture within this time of the last starts from that one's goal, since the orbit lags. */
const GESTURE_MS = 400;

export class MapView {
  canvas = element("canvas", { class: "land-canvas" });
  /** The viewer is not on the canvas, so that the map is not painted again whenever they move. */
  #marker = element("div", { class: "land-viewer", hidden: "" });
  element = element("div", { class: "land-map" }, this.canvas, this.#marker);
  /** @type {unknown[]} all that the canvas's picture depended on */
  #drawn = [];
  width = 0;
  height = 0;
  /** @type {MapPlace} */
  #place = { east: 0, north: 0, span: Number.POSITIVE_INFINITY };
  #wanted = { place: this.#place, ms: Number.NEGATIVE_INFINITY };
  #large = false;
  #followed = "";
  #moved = { extent: "", ms: Number.NEGATIVE_INFINITY };
  #pen = penOf(this.canvas);
  painter = new SymbolPainter(this.#pen);
  #facts;
  #viewer;

  /**
   * @param {import("./terrain.js").TerrainFacts} facts
   * @param {import("./downloads.js").Downloads} downloads
   * @param {import("./viewer.js").Viewer} viewer
   */
  constructor(facts, downloads, viewer) {
    this.#facts = facts;
    this.#viewer = viewer;
    this.tiles = new MapTiles(facts, downloads);
    this.canvas.addEventListener("contextrestored", () => {
      this.#drawn = [];
    });
  }

  /** The nearest extent to a place that shows no more than the terrain, and does not leave it. */
  extent({ east, north, span } = this.#place) {
    const { width, height } = this;
    const { reach, cellMetres } = this.#facts;
    const [across, down] = [width, height].map((side) => Math.max(1, side / 2 - MARGIN_PIXELS));
    const whole = Math.max(reach.east / across, reach.north / down);
    const asked = span / Math.max(1, Math.min(width, height));
    const scale = Math.min(whole, Math.max(cellMetres / MOST_PIXELS_A_CELL, asked));
    const freeEast = Math.max(0, reach.east - across * scale);
    const freeNorth = Math.max(0, reach.north - down * scale);
    return {
      east: clamp(east, -freeEast, freeEast),
      north: clamp(north, -freeNorth, freeNorth),
      scale,
      width,
      height,
    };
  }

  /** @type {(pixel: Pixel) => {at: Vector, metresPerPixel: number} | null} */
  groundAt(pixel) {
    const extent = this.extent();
    const [east, north] = pointOf(extent, pixel);
    const up = this.#viewer.airspace?.ground.heightAt(east, north) ?? Number.NaN;
    const found = this.tiles.hasGround(east, north);
    return found ? { at: [east, north, up], metresPerPixel: extent.scale } : null;
  }

  /**
   * Drags the ground from one pixel to another, and scales it about the second.
   * @type {(from: Pixel, to: Pixel, factor: number) => void}
   */
  move(from, to, factor) {
    const nowMs = performance.now();
    const start = this.extent(
      nowMs - this.#wanted.ms < GESTURE_MS ? this.#wanted.place : undefined,
    );
    const side = Math.min(this.width, this.height);
    const { scale } = this.extent({ ...start, span: start.scale * factor * side });
    const [east, north] = pointOf(start, from);
    const end = this.extent({
      east: east - (to[0] - this.width / 2) * scale,
      north: north + (to[1] - this.height / 2) * scale,
      span: scale * side,
    });
    const place = { east: end.east, north: end.north, span: scale * side };
    this.#wanted = { place, ms: nowMs };
    const rig = this.#large ? this.#viewer.steer() : null;
    if (rig) {
      const ground = rig.airspace.ground.heightAt(place.east, place.north);
      const up = Number.isNaN(ground) ? rig.goal.focus[2] : ground;
      rig.aim({ focus: [place.east, place.north, up], range: place.span / SPAN_PER_RANGE });
    } else {
      this.#place = place;
    }
  }

  /** @param {number} factor */
  zoom(factor) {
    /** @type {Pixel} */
    const middle = [this.width / 2, this.height / 2];
    this.move(middle, middle, factor);
  }

  /** @type {(picker: import("./picker.js").Picker) => import("./gestures.js").GestureListener} */
  gestures(picker) {
    return {
      press: () => {},
      letGo: () => {},
      drag: (from, to) => this.move(from, to, 1),
      dragWithTwo: (from, to) => this.move(from, to, 1),
      zoom: (at, factor) => this.move(at, at, factor),
      hover: (at) => picker.hover(this, at),
      tap: (at, byFinger) => {
        const ground = this.groundAt(at)?.at;
        if (!picker.tap(this, at, byFinger) && !this.#large && ground && !Number.isNaN(ground[2])) {
          this.#viewer.steer()?.glideTo({ focus: ground });
        }
      },
      doubleTap: (at, outwards) => {
        if (this.#large && !picker.isOn) {
          this.move(at, at, outwards ? 2 : 0.5);
        }
      },
    };
  }

  /**
   * Draws a frame, and says whether another is needed.
   * @param {Frame} frame
   * @param {boolean} large
   * @param {number} halfField the degrees to each side that the viewer sees, or 0 to leave them out
   */
  draw(frame, large, halfField) {
    this.#follow(frame.view, large);
    const extent = this.extent();
    const key = Object.values(extent).join();
    if (key !== this.#moved.extent) {
      this.#moved = { extent: key, ms: frame.nowMs };
    }
    const moving = frame.nowMs - this.#moved.ms < REST_MS;
    this.tiles.update(large ? frame.newest.largeMap : frame.newest.smallMap, extent, moving);
    this.#showViewer(frame.view.pose, halfField, extent);
    const contents = [
      `${key} ${large} ${devicePixelRatio} ${JSON.stringify(frame.boulders)}`,
      frame.drawing,
      ...this.tiles.tiles.map((tile) => tile.image),
    ];
    if (!sameItems(contents, this.#drawn)) {
      this.#drawn = contents;
      this.#paint(frame, extent, large);
    }
    return moving;
  }

  /** @type {(frame: Frame, extent: Extent, large: boolean) => void} */
  #paint(frame, extent, large) {
    const pen = this.#pen;
    clear(pen, this.width, this.height);
    this.#drawTiles(extent);
    if (large) {
      this.#drawHeights(extent);
    }
    Object.assign(pen, { fillStyle: "#8f3f24", strokeStyle: "white", lineWidth: 0.5 });
    for (const { pose } of frame.boulders) {
      pen.beginPath();
      pen.arc(...pixelOf(extent, pose.at), 2, 0, 2 * Math.PI);
      pen.fill();
      pen.stroke();
    }
    this.painter.paint(frame.drawing, {
      ...extent,
      pixelOf: (point) => pixelOf(extent, point),
      hides: () => false,
      in3d: false,
      labelled: large,
    });
  }

  /** @type {(view: import("./track.js").View, large: boolean) => void} */
  #follow(view, large) {
    if (large !== this.#large) {
      this.#large = large;
      this.#followed = "";
      this.#place = { east: 0, north: 0, span: Number.POSITIVE_INFINITY };
    }
    const [east, north] = view.range > 0 ? orbitOf(view).focus : view.pose.at;
    const key = [east, north, view.range].join();
    if (large && key !== this.#followed) {
      this.#followed = key;
      this.#place = { east, north, span: SPAN_PER_RANGE * view.range || this.#place.span };
    }
  }

  /** @param {Extent} extent */
  #drawTiles(extent) {
    // Edges are put on the screen's own pixels, or a seam would show between tiles.
    const density = this.#pen.getTransform().a;
    /** @type {(east: number, north: number) => number[]} */
    const corner = (east, north) =>
      pixelOf(extent, [east, north, 0]).map((at) => Math.round(at * density) / density);
    for (const { image, west, north, side } of this.tiles.tiles) {
      const [left, top] = corner(west, north);
      const [right, bottom] = corner(west + side, north - side);
      this.#pen.drawImage(image, left, top, right - left, bottom - top);
    }
  }

  /** @param {Extent} extent */
  #drawHeights(extent) {
    const pen = this.#pen;
    pen.font = `bold 11px ${getComputedStyle(this.canvas).fontFamily}`;
    Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(pen, { fillStyle: "#4a270c", strokeStyle: "#f4efe2", lineWidth: 3 });
    /** @type {Pixel[]} */
    const drawn = [];
    for (const { at, text, tiltDegrees } of this.tiles.sharp.flatMap((tile) => tile.heights)) {
      const [x, y] = pixelOf(extent, [at.east, at.north, 0]);
      if (drawn.every((other) => Math.hypot(other[0] - x, other[1] - y) > HEIGHTS_APART_PIXELS)) {
        drawn.push([x, y]);
        pen.save();
        pen.translate(x, y);
        pen.rotate(tiltDegrees * RADIANS);
        pen.strokeText(text, 0, 0);
        pen.fillText(text, 0, 0);
        pen.restore();
      }
    }
  }

  /**
   * A viewer who is off the map is drawn at its edge.
   * @type {(pose: import("./vector.js").Pose, halfField: number, extent: Extent) => void}
   */
  #showViewer(pose, halfField, extent) {
    const at = pixelOf(extent, pose.at);
    const x = clamp(at[0], MARGIN_PIXELS, this.width - MARGIN_PIXELS);
    const y = clamp(at[1], MARGIN_PIXELS, this.height - MARGIN_PIXELS);
    const { style } = this.#marker;
    this.#marker.hidden = halfField === 0;
    style.setProperty("--field", `${Math.round(halfField)}deg`);
    style.setProperty("--reach", `${Math.round(Math.min(this.width, this.height) / 12) + 18}px`);
    style.transform = `translate(${x}px, ${y}px) rotate(${pose.heading}deg)`;
  }
}

/** @type {(extent: Extent, point: Vector) => Pixel} */
const pixelOf = ({ east, north, scale, width, height }, point) => [
  width / 2 + (point[0] - east) / scale,
  height / 2 - (point[1] - north) / scale,
];

/** @type {(extent: Extent, pixel: Pixel) => [number, number]} */
const pointOf = ({ east, north, scale, width, height }, [x, y]) => [
  east + (x - width / 2) * scale,
  north - (y - height / 2) * scale,
];
