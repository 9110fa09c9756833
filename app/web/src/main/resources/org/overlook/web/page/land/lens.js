// A perspective camera and the picture that it takes, in CSS pixels from the top left. Points and
// rays are in true metres, whatever the vertical exaggeration.

import { axesOf, dot, minus, plus, RADIANS, scaled, stretched, unit } from "./vector.js";

/** @import {Pose, Vector} from "./vector.js" */
/** @import {Box} from "./shape.js" */
/** @typedef {[number, number]} Pixel */

/** From the top of the picture to the bottom, or across one that is taller than it is wide. */
const FIELD_DEGREES = 38;

/** @type {(direction: Vector, centre: Vector, half: Vector) => number} */
const farthestAlong = (direction, centre, half) =>
  dot(direction, centre) +
  Math.abs(direction[0]) * half[0] +
  Math.abs(direction[1]) * half[1] +
  Math.abs(direction[2]) * half[2];

export class Lens {
  /**
   * @param {Pose} camera
   * @param {number} stretch the vertical exaggeration
   * @param {number} width
   * @param {number} height
   */
  constructor(camera, stretch, width, height) {
    const { forward, right, top } = axesOf(camera);
    this.eye = camera.at;
    this.forward = forward;
    this.right = right;
    this.top = top;
    this.stretch = stretch;
    this.width = Math.max(1, width);
    this.height = Math.max(1, height);
    this.focal = Math.min(this.width, this.height) / 2 / Math.tan((FIELD_DEGREES / 2) * RADIANS);
    const tilt = Math.abs(forward[2]) / 2 / this.focal;
    /** The most pixels that a vertical metre covers, for each of a metre that faces the eye. */
    this.upright =
      stretch *
      Math.hypot(Math.abs(right[2]) + tilt * this.width, Math.abs(top[2]) + tilt * this.height);
  }

  get halfWidthDegrees() {
    return Math.atan(this.width / 2 / this.focal) / RADIANS;
  }

  /** @type {(pixel: Pixel) => Vector} */
  rayThrough([x, y]) {
    const across = plus(scaled(this.forward, this.focal), this.right, x - this.width / 2);
    return unit(stretched(plus(across, this.top, this.height / 2 - y), 1 / this.stretch));
  }

  /**
   * Where a point falls in the picture, or beside it. Null if it is behind the eye.
   * @type {(point: Vector) => Pixel | null}
   */
  pixelOf(point) {
    const sight = this.#sightOf(point);
    const scale = this.focal / dot(sight, this.forward);
    if (!(scale > 0 && Number.isFinite(scale))) {
      return null;
    }
    return [
      this.width / 2 + scale * dot(sight, this.right),
      this.height / 2 - scale * dot(sight, this.top),
    ];
  }

  /**
   * Whether any of a box may be in a picture that is some times as wide and high.
   * @type {(box: Box, widening: number) => boolean}
   */
  sees(box, widening) {
    const centre = this.#sightOf(box.centre);
    const half = stretched(box.half, this.stretch);
    const across = scaled(this.forward, (widening * this.width) / 2 / this.focal);
    const down = scaled(this.forward, (widening * this.height) / 2 / this.focal);
    return [
      plus(across, this.right),
      minus(across, this.right),
      plus(down, this.top),
      minus(down, this.top),
    ].every((side) => farthestAlong(side, centre, half) >= 0);
  }

  /**
   * The most pixels that a metre facing the eye covers, in the part of a box that is in sight.
   * @param {Box} box
   */
  pixelsPerMetre(box) {
    const centre = this.#sightOf(box.centre);
    const half = stretched(box.half, this.stretch);
    const nearestDepth = -farthestAlong(scaled(this.forward, -1), centre, half);
    const gap = Math.hypot(...centre.map((metres, i) => Math.max(0, Math.abs(metres) - half[i])));
    const atCorner = this.focal / Math.hypot(this.focal, this.width / 2, this.height / 2);
    return this.focal / Math.max(1, nearestDepth, gap * atCorner);
  }

  /** @param {Vector} point */
  #sightOf(point) {
    return stretched(minus(point, this.eye), this.stretch);
  }
}
