// What never changes about the class's terrain: where its cells lie, and where it is on the Earth.

import { RADIANS } from "./vector.js";

/**
 * The topic land/terrain.
 * @typedef {object} TerrainFacts
 * @property {string} name
 * @property {string} folder the path that the land's files are under
 * @property {number} columns
 * @property {number} rows
 * @property {import("./scene.js").MapPoint[]} anchors 4 x 4 places, from edge to edge of the grid
 * @property {import("./scene.js").MapPoint} reach from the middle to the farthest edges
 * @property {number} cellMetres
 * @property {number} spanMetres
 * @property {number} finestMapLevel
 * @property {number} boulderMetres
 * @property {string} overview a track's sample, with the whole terrain in sight
 * @property {Globe | null} globe
 */

/** @typedef {{latitude: number, longitude: number, radius: number, flattening: number}} Globe */

/**
 * The cubic through a, b, c and d at t = 0, 1, 2 and 3.
 * @type {(a: number, b: number, c: number, d: number, t: number) => number}
 */
const cubic = (a, b, c, d, t) =>
  a + t * (b - a + (t - 1) * ((c - 2 * b + a) / 2 + ((t - 2) * (d - 3 * c + 3 * b - a)) / 6));

/** @type {(at: number[], u: number, v: number) => number} */
const bicubic = (at, u, v) =>
  cubic(
    cubic(at[0], at[1], at[2], at[3], u),
    cubic(at[4], at[5], at[6], at[7], u),
    cubic(at[8], at[9], at[10], at[11], u),
    cubic(at[12], at[13], at[14], at[15], u),
    v,
  );

/** Converts between the grid's cells and the local frame, as the host's Placement does. */
export class Placement {
  #easts;
  #norths;
  #columns;
  #rows;
  /** Columns and then rows, for a metre east and a metre north, at the middle. */
  #inverse;

  /** @param {Pick<TerrainFacts, "anchors" | "columns" | "rows">} facts */
  constructor({ anchors, columns, rows }) {
    this.#easts = anchors.map((anchor) => anchor.east);
    this.#norths = anchors.map((anchor) => anchor.north);
    this.#columns = columns;
    this.#rows = rows;
    const [east, north] = this.toMap(columns / 2, rows / 2);
    const across = this.toMap(columns / 2 + 1, rows / 2);
    const down = this.toMap(columns / 2, rows / 2 + 1);
    const [a, b, c, d] = [across[0] - east, down[0] - east, across[1] - north, down[1] - north];
    this.#inverse = [d, -b, -c, a].map((term) => term / (a * d - b * c));
  }

  /** @type {(column: number, row: number) => [number, number]} */
  toMap(column, row) {
    const u = (3 * (column + 0.5)) / this.#columns;
    const v = (3 * (row + 0.5)) / this.#rows;
    return [bicubic(this.#easts, u, v), bicubic(this.#norths, u, v)];
  }

  /** @type {(east: number, north: number) => [number, number]} */
  toGrid(east, north) {
    const inverse = this.#inverse;
    let column = this.#columns / 2;
    let row = this.#rows / 2;
    for (let i = 0; i < 20; i++) {
      const guess = this.toMap(column, row);
      const across = inverse[0] * (east - guess[0]) + inverse[1] * (north - guess[1]);
      const down = inverse[2] * (east - guess[0]) + inverse[3] * (north - guess[1]);
      column += across;
      row += down;
      const farOff = Math.abs(column) > 3 * this.#columns || Math.abs(row) > 3 * this.#rows;
      if (farOff || Math.abs(across) + Math.abs(down) < 0.01) {
        break;
      }
    }
    return [column, row];
  }
}

/**
 * The place at a point of the local frame, by Vincenty's direct formula (1975). `convergence` is
 * what to add to a heading in the frame to get the true heading there. All are in degrees.
 * @param {Globe} globe
 * @param {number} east
 * @param {number} north
 */
export function placeOf({ latitude, longitude, radius, flattening: f }, east, north) {
  const azimuth = Math.atan2(east, north);
  const reduced = Math.atan((1 - f) * Math.tan(latitude * RADIANS));
  const [sinU, cosU] = [Math.sin(reduced), Math.cos(reduced)];
  const fromEquator = Math.atan2(Math.tan(reduced), Math.cos(azimuth));
  const sinAlpha = cosU * Math.sin(azimuth);
  const cos2Alpha = 1 - sinAlpha ** 2;
  const u2 = cos2Alpha * (1 / (1 - f) ** 2 - 1);
  const a = 1 + (u2 / 16384) * (4096 + u2 * (-768 + u2 * (320 - 175 * u2)));
  const b = (u2 / 1024) * (256 + u2 * (-128 + u2 * (74 - 47 * u2)));
  const spherical = Math.hypot(east, north) / (radius * (1 - f) * a);
  let arc = spherical;
  let middle = 0;
  for (let i = 0; i < 4; i++) {
    middle = Math.cos(2 * fromEquator + arc);
    arc =
      spherical + b * Math.sin(arc) * (middle + (b / 4) * Math.cos(arc) * (2 * middle ** 2 - 1));
  }
  const [sin, cos] = [Math.sin(arc), Math.cos(arc)];
  const ahead = cosU * cos * Math.cos(azimuth) - sinU * sin;
  const rise = sinU * cos + cosU * sin * Math.cos(azimuth);
  const turn = Math.atan2(sin * Math.sin(azimuth), cosU * cos - sinU * sin * Math.cos(azimuth));
  const c = (f / 16) * cos2Alpha * (4 + f * (4 - 3 * cos2Alpha));
  const lag = (1 - c) * f * sinAlpha * (arc + c * sin * (middle + c * cos * (2 * middle ** 2 - 1)));
  return {
    latitude: Math.atan2(rise, (1 - f) * Math.hypot(sinAlpha, ahead)) / RADIANS,
    longitude: longitude + (turn - lag) / RADIANS,
    convergence: (Math.atan2(sinAlpha, ahead) - azimuth) / RADIANS,
  };
}
