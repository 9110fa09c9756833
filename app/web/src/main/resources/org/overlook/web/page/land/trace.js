// With ?trace in the address: what each frame showed, for tests and benchmarks to read.

import { placeOf } from "./terrain.js";

/** Half an hour of frames. After that the older half goes. */
const MOST_ROWS = 108_000;

export class Trace {
  /** @type {number[][]} time_ms, lat, lon, altitude_m and heading_deg, as --trace writes them */
  #rows = [];
  #figures = { frames: 0, triangles: 0, errorPixels: 0 };

  constructor() {
    Object.assign(window, { overlookTrace: this.#rows, overlookDrawn: this.#figures });
  }

  /**
   * @param {import("./land.js").Land} land
   * @param {import("./vector.js").Pose} pose
   * @param {number} frameMs on the page's clock
   */
  add({ facts, space }, { at, heading }, frameMs) {
    Object.assign(this.#figures, {
      frames: space.renderer?.frames ?? 0,
      triangles: space.renderer?.triangles ?? 0,
      errorPixels: space.choice?.errorPixels ?? 0,
    });
    if (facts.globe) {
      const { latitude, longitude, convergence } = placeOf(facts.globe, at[0], at[1]);
      // The page's own clock stands still while the computer sleeps.
      const drift = Date.now() - performance.timeOrigin - performance.now();
      const wallMs = performance.timeOrigin + frameMs + (Math.abs(drift) > 2 ? drift : 0);
      const compass = (((heading + convergence) % 360) + 360) % 360;
      this.#rows.push([wallMs, latitude, longitude, at[2], compass]);
      this.#rows.splice(0, this.#rows.length > MOST_ROWS ? MOST_ROWS / 2 : 0);
    }
  }
}
