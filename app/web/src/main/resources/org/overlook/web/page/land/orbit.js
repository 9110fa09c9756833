// A student's own orbit, as in the window: a gesture moves a goal, and the view follows it on a
// critically damped spring. The eye stays above the ground, and the focus over the terrain.

import { CLEARANCE_METRES } from "./airspace.js";
import {
  between,
  clamp,
  eased,
  length,
  minus,
  plus,
  RADIANS,
  scaled,
  shorter,
  stretched,
  towards,
  unit,
} from "./vector.js";

/** @import {Pose, Vector} from "./vector.js" */
/** @import {View} from "./track.js" */

/** @typedef {{focus: Vector, heading: number, pitch: number, range: number}} Orbit */

/**
 * Held keys, each from -1 to 1: move right and ahead, turn right, look up, and zoom in.
 * @typedef {{right: number, ahead: number, turn: number, tilt: number, zoom: number}} OrbitKeys
 */

const HAND_SECONDS = 0.06;
const COAST_SECONDS = 0.35;
const NEAREST_METRES = 10;

/** @type {(orbit: Orbit) => number[]} */
const numbersOf = ({ focus, heading, pitch, range }) => [...focus, heading, pitch, range];

/**
 * From the eye to the focus, for each metre of range.
 * @type {(angles: {heading: number, pitch: number}, stretch: number) => Vector}
 */
const sightOf = ({ heading, pitch }, stretch) => stretched(towards(heading, pitch), 1 / stretch);

/** @type {(view: View) => Orbit} */
export const orbitOf = ({ pose, range, stretch }) => ({
  focus: plus(pose.at, sightOf(pose, stretch), range),
  heading: pose.heading,
  pitch: pose.pitch,
  range,
});

export class OrbitRig {
  #rates = [0, 0, 0, 0, 0, 0];
  /** @type {Vector} */
  #coasting = [0, 0, 0];
  /** @type {{from: Orbit, seconds: number, elapsed: number, rise: number} | null} */
  #glide = null;

  /**
   * @param {import("./airspace.js").Airspace} airspace
   * @param {Orbit} start
   * @param {number} stretch
   */
  constructor(airspace, start, stretch) {
    this.airspace = airspace;
    this.stretch = stretch;
    /** Where the view will come to rest. Gestures are measured against this. */
    this.goal = this.#limited(start);
    this.present = this.goal;
  }

  get isMoving() {
    return this.present !== this.goal;
  }

  /** @type {() => View} */
  view() {
    const pose = this.poseOf(this.present);
    const { stretch } = this;
    return { pose, camera: pose, range: this.present.range, stretch, aircraft: false };
  }

  /** @type {(orbit: Orbit) => Pose} */
  poseOf(orbit) {
    const at = plus(orbit.focus, sightOf(orbit, this.stretch), -orbit.range);
    return { at, heading: orbit.heading, pitch: orbit.pitch, roll: 0 };
  }

  /** @param {Vector} point */
  rangeTo(point) {
    return length(stretched(minus(point, this.poseOf(this.goal).at), this.stretch));
  }

  /** Starts a gesture: ends any glide, and moves the focus to the ground in mid-picture. */
  grab() {
    if (this.#glide) {
      this.stop();
    }
    this.#coasting = [0, 0, 0];
    this.#settleFocus();
  }

  /** @param {Partial<Orbit>} change */
  aim(change) {
    this.#glide = null;
    this.goal = this.#limited({ ...this.goal, ...change });
  }

  /** @param {Vector} metres */
  pan(metres) {
    this.aim({ focus: plus(this.goal.focus, metres) });
  }

  /** Ends a pan: if the ground was thrown, it slides on a little. */
  letGo() {
    const speed = Math.hypot(this.#rates[0], this.#rates[1]);
    const { range } = this.present;
    const share = speed > 0.25 * range ? Math.min(1, range / speed) : 0;
    this.#coasting = [this.#rates[0] * share, this.#rates[1] * share, 0];
  }

  /** @type {(heading: number, pitch: number) => void} */
  turn(heading, pitch) {
    this.aim({ heading: this.goal.heading + heading, pitch: this.goal.pitch + pitch });
  }

  /**
   * Scales the distance to a point, which keeps its place in the picture.
   * @type {(point: Vector, factor: number) => void}
   */
  zoom(point, factor) {
    const { focus, range } = this.goal;
    const nearest = Math.min(1, (4 * CLEARANCE_METRES) / this.rangeTo(point));
    const scale = clamp(factor, nearest, this.airspace.farthestRange / range);
    this.aim({ focus: between(point, focus, scale), range: range * scale });
    this.#settleFocus();
  }

  /** @param {Partial<Orbit>} change */
  glideTo(change) {
    const destination = { ...this.goal, ...change };
    this.stop();
    const from = this.present;
    this.aim(destination);
    const travel = length(minus(from.focus, this.goal.focus));
    const wider = Math.max(from.range, this.goal.range);
    const zoom = Math.abs(Math.log(this.goal.range / from.range));
    const seconds = Math.min(5, 1.2 + 0.3 * zoom + 1.1 * Math.log1p(travel / wider));
    this.#glide = { from, seconds, elapsed: 0, rise: Math.max(0, 0.15 * (travel - wider)) };
  }

  stop() {
    this.aim(this.present);
    this.#arrive();
    this.#coasting = [0, 0, 0];
  }

  /**
   * @param {number} seconds
   * @param {OrbitKeys | null} keys
   * @param {boolean} cuts whether glides are cuts, and thrown ground stops
   */
  advance(seconds, keys, cuts) {
    const { heading, range } = this.goal;
    if (!cuts && length(this.#coasting) > 0.005 * range) {
      this.pan(scaled(this.#coasting, seconds));
      this.#coasting = scaled(this.#coasting, Math.exp(-seconds / COAST_SECONDS));
    }
    if (keys) {
      const right = scaled(towards(heading + 90, 0), keys.right);
      this.pan(scaled(plus(right, towards(heading, 0), keys.ahead), 0.45 * range * seconds));
      this.turn(50 * keys.turn * seconds, 35 * keys.tilt * seconds);
      this.aim({ range: range * Math.exp(-keys.zoom * seconds) });
    }
    if (this.#glide) {
      this.#glideOn(this.#glide, cuts ? Number.POSITIVE_INFINITY : seconds);
    } else if (this.isMoving) {
      this.#followGoal(seconds);
    } else if (this.poseOf(this.goal).at[2] < this.airspace.floorAt(this.view().pose.at) - 0.1) {
      this.aim({}); // Finer heights, or another survey, have raised the ground.
    }
  }

  #arrive() {
    this.#glide = null;
    this.present = this.goal;
    this.#rates = this.#rates.map(() => 0);
  }

  /** @type {(glide: {from: Orbit, seconds: number, elapsed: number, rise: number}, seconds: number) => void} */
  #glideOn(glide, seconds) {
    glide.elapsed += seconds;
    if (glide.elapsed >= glide.seconds) {
      this.#arrive();
      return;
    }
    const { from, rise } = glide;
    const to = this.goal;
    const share = eased(glide.elapsed / glide.seconds);
    this.present = this.#limited({
      focus: plus(between(from.focus, to.focus, share), [0, 0, 4 * rise * share * (1 - share)]),
      heading: from.heading + share * shorter(to.heading - from.heading),
      pitch: from.pitch + share * (to.pitch - from.pitch),
      range: from.range + share * (to.range - from.range),
    });
  }

  /** @param {number} seconds */
  #followGoal(seconds) {
    const goal = numbersOf(this.goal);
    const gaps = numbersOf(this.present).map((now, i) => now - goal[i]);
    gaps[3] = shorter(gaps[3]);
    const left = gaps.map(
      (gap, i) =>
        (Math.abs(gap) + Math.abs(this.#rates[i]) * HAND_SECONDS) *
        (i === 3 || i === 4 ? RADIANS : 1 / this.goal.range),
    );
    if (Math.max(...left) < 1e-4) {
      this.#arrive();
      return;
    }
    // The spring's exact solution: gap and rate after the step are each a mix of the two before.
    const t = seconds / HAND_SECONDS;
    const decay = Math.exp(-t);
    const [east, north, up, heading, pitch, range] = gaps.map(
      (gap, i) => goal[i] + (gap * (1 + t) + this.#rates[i] * seconds) * decay,
    );
    this.#rates = gaps.map(
      (gap, i) => (this.#rates[i] * (1 - t) - (gap * t) / HAND_SECONDS) * decay,
    );
    this.present = this.#limited({ focus: [east, north, up], heading, pitch, range });
  }

  #settleFocus() {
    const sight = unit(sightOf(this.goal, this.stretch));
    const ground = this.airspace.hit(this.poseOf(this.goal).at, sight);
    if (ground) {
      this.aim({ focus: ground, range: this.rangeTo(ground) });
    }
  }

  /** @type {(orbit: Orbit) => Orbit} */
  #limited({ focus, heading, pitch, range }) {
    const orbit = {
      focus: this.airspace.overTerrain(focus),
      heading: shorter(heading),
      pitch: clamp(pitch, -90, -1),
      range: clamp(range, NEAREST_METRES, this.airspace.farthestRange),
    };
    const eye = this.poseOf(orbit).at;
    return { ...orbit, focus: plus(orbit.focus, minus(this.airspace.aboveGround(eye), eye)) };
  }
}
