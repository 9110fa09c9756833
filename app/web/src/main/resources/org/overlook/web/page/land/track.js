// Plays the host's tracks of a view. Each new one takes over at once, and the error that it reveals
// fades, so the picture moves as the desktop student's does.

import { clamp, shorter } from "./vector.js";

/** @import {Pose} from "./vector.js" */

/**
 * The host's ViewTrack.
 * @typedef {{startMillis: number, stepMillis: number, samples: string, destination: string | null}} Track
 */

/**
 * @typedef {object} View
 * @property {Pose} pose where the viewer is: the aircraft, or the orbit's eye
 * @property {Pose} camera
 * @property {number} range from an orbit's eye to its focus, and zero when flying
 * @property {number} stretch an orbit's vertical exaggeration, and zero when flying
 * @property {boolean} aircraft whether the viewer's own aircraft shows
 */

const FLOATS = 15;
const HEADINGS = [3, 9];
const RANGE = 12;
/** The numbers from here on jump, and are never mixed. */
const FIRST_STEPPED = 13;

const ORBIT_FADE_MS = 80;
/** An aircraft's place and bank fade slowly enough not to show as a change of speed. */
const FLYING_FADE_MS = [120, 120, 120, 50, 50, 120, 120, 120, 120, 50, 50, 120, 120];
const GONE_MS = 1000;
/** When a track ran out this long ago, the view cuts to the present instead of rushing to it. */
const LOST_MS = 500;
/** A first track that is older than this waited while the page started, and a newer is coming. */
const STALE_MS = 350;
const FIRST_WAIT_MS = 1500;
const LONGEST_FRAME_MS = 34;

/** @type {(text: string) => number[][]} */
export function samplesOf(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const floats = new DataView(bytes.buffer);
  /** @type {number[][]} */
  const samples = [];
  for (let at = 0; at < bytes.length; at += 4 * FLOATS) {
    const sample = Array.from({ length: FLOATS }, (_, i) => floats.getFloat32(at + 4 * i, true));
    const before = samples.at(-1) ?? sample;
    for (const i of HEADINGS) {
      sample[i] = before[i] + shorter(sample[i] - before[i]);
    }
    samples.push(sample);
  }
  return samples;
}

/** @type {(s: number[]) => View} */
export const viewOf = (s) => ({
  pose: { at: [s[0], s[1], s[2]], heading: s[3], pitch: s[4], roll: s[5] },
  camera: { at: [s[6], s[7], s[8]], heading: s[9], pitch: s[10], roll: s[11] },
  range: s[RANGE],
  stretch: s[13],
  aircraft: s[14] > 0,
});

/** One track, ready to be read at any time. */
class Course {
  /** @param {Track} track */
  constructor(track) {
    this.startMs = track.startMillis;
    this.stepMs = track.stepMillis;
    this.samples = samplesOf(track.samples);
    this.endMs = this.startMs + this.stepMs * (this.samples.length - 1);
    this.destination = track.destination ? samplesOf(track.destination)[0] : null;
    this.rests = this.samples.length < 4;
  }

  /**
   * The cubic through the four nearest samples.
   * @param {number} ms
   */
  at(ms) {
    const { samples } = this;
    if (this.rests || ms >= this.endMs) {
      return samples[samples.length - 1];
    }
    const steps = Math.max(-0.5, (ms - this.startMs) / this.stepMs);
    const first = clamp(Math.floor(steps) - 1, 0, samples.length - 4);
    const [a, b, c, d] = samples.slice(first, first + 4);
    const t = steps - first;
    const nearest = samples[Math.max(0, Math.round(steps))];
    return nearest.map((stepped, i) => {
      if (i >= FIRST_STEPPED || (i === RANGE && a[i] * d[i] === 0)) {
        return stepped;
      }
      const third = (d[i] - 3 * c[i] + 3 * b[i] - a[i]) / 6;
      return a[i] + t * (b[i] - a[i] + (t - 1) * ((c[i] - 2 * b[i] + a[i]) / 2 + (t - 2) * third));
    });
  }
}

export class TrackPlayer {
  /** @type {{course: Course, cut: string} | null} */
  #playing = null;
  /** @type {{course: Course, cut: string} | null} */
  #next = null;
  /** @type {{offsets: number[], sinceMs: number} | null} */
  #error = null;
  #lastMs = Number.NEGATIVE_INFINITY;
  /** @type {number | null} */
  #firstMs = null;

  /**
   * @param {Track} track
   * @param {string} cut differs from the last track's if the view must not be blended across
   */
  take(track, cut) {
    this.#next = { course: new Course(track), cut };
  }

  /** Whether the last frame was not the last that there is to draw. */
  get isMoving() {
    const course = this.#playing?.course;
    const playsOn = !!course && !course.rests && this.#lastMs < course.endMs;
    return playsOn || this.#error !== null || this.#next !== null;
  }

  /**
   * The view at a time on the host's clock, or null before the first track.
   * @param {number} hostMs
   * @param {boolean} cuts whether planned flights are cuts, for those who want less motion
   */
  viewAt(hostMs, cuts) {
    if (this.#next && !this.#playing && !this.#next.course.rests) {
      this.#firstMs ??= hostMs;
      const stale = hostMs - this.#next.course.startMs > STALE_MS;
      if (stale && Math.abs(hostMs - this.#firstMs) < FIRST_WAIT_MS) {
        return null;
      }
    }
    if (this.#next) {
      this.#error = this.#errorOf(this.#next, hostMs);
      this.#playing = this.#next;
      this.#next = null;
    }
    this.#lastMs = hostMs;
    const course = this.#playing?.course;
    if (course?.destination && cuts) {
      this.#error = null;
      return viewOf(course.destination);
    }
    return course ? viewOf(this.#corrected(course, hostMs)) : null;
  }

  /** @type {(next: {course: Course, cut: string}, ms: number) => {offsets: number[], sinceMs: number} | null} */
  #errorOf(next, ms) {
    const old = this.#playing;
    if (!old || old.cut !== next.cut || (!old.course.rests && ms - old.course.endMs > LOST_MS)) {
      return null;
    }
    const drawn = this.#corrected(old.course, ms);
    const right = next.course.at(ms);
    const offsets = drawn
      .slice(0, FIRST_STEPPED)
      .map((was, i) => (HEADINGS.includes(i) ? shorter(was - right[i]) : was - right[i]));
    const jumped = Math.hypot(...offsets.slice(0, 3)) > Math.max(200, right[RANGE] / 2);
    const same = offsets.every((offset) => Math.abs(offset) < 1e-3);
    if (same || jumped || drawn[RANGE] > 0 !== right[RANGE] > 0) {
      return null;
    }
    return { offsets, sinceMs: Math.max(this.#lastMs, ms - LONGEST_FRAME_MS) };
  }

  /** @type {(course: Course, ms: number) => number[]} */
  #corrected(course, ms) {
    const sample = course.at(ms);
    if (!this.#error || ms - this.#error.sinceMs > GONE_MS) {
      this.#error = null;
      return sample;
    }
    const { offsets, sinceMs } = this.#error;
    return sample.map((value, i) => {
      const fadeMs = sample[RANGE] > 0 ? ORBIT_FADE_MS : FLYING_FADE_MS[i];
      const share = Math.exp(-Math.max(0, ms - sinceMs) / fadeMs);
      return i < FIRST_STEPPED ? value + offsets[i] * share : value;
    });
  }
}
