// The map's picture, from the host's MapFiles: sharp tiles of the ground in sight, over the last
// full set and one rough tile of the whole terrain. A new look shows when all its tiles are here.

import { penOf } from "./dom.js";
import { FileCache } from "./downloads.js";
import { PackedFile } from "./packed.js";
import { clamp } from "./vector.js";

/** @typedef {{at: import("./scene.js").MapPoint, text: string, tiltDegrees: number}} ContourLabel */
/** @typedef {{image: CanvasImageSource, voids: Uint8Array | null, heights: ContourLabel[]}} TileFile */

/**
 * A tile with its north-west corner and its side, in metres.
 * @typedef {TileFile & {west: number, north: number, side: number}} Tile
 */

/**
 * The ground that a map shows, north up: its middle, the metres in a pixel, and its size.
 * @typedef {{east: number, north: number, scale: number, width: number, height: number}} Extent
 */

const TILE_PIXELS = 384;
const MOST_TILES = 120;
/** A map that moves takes only every third level, so that a flight does not fetch them all. */
const MOVING_LEVELS = 3;

/** @type {(blob: Blob) => Promise<TileFile>} */
async function readTile(blob) {
  const file = await PackedFile.read(blob);
  const runs = Array.from({ length: file.number() }, () => file.number());
  const bitmap = await createImageBitmap(new Blob([file.bytes()], { type: "image/jpeg" }));
  const { heights } = file.header;
  if (runs.length === 1) {
    return { image: bitmap, voids: null, heights };
  }
  const voids = new Uint8Array(TILE_PIXELS * TILE_PIXELS);
  let at = 0;
  for (const [i, run] of runs.entries()) {
    voids.fill(i % 2, at, at + run);
    at += run;
  }
  const mask = new ImageData(TILE_PIXELS, TILE_PIXELS);
  for (let i = 0; i < voids.length; i++) {
    mask.data[4 * i + 3] = voids[i] ? 0 : 255;
  }
  const image = document.createElement("canvas");
  image.width = TILE_PIXELS;
  image.height = TILE_PIXELS;
  const pen = penOf(image);
  pen.putImageData(mask, 0, 0);
  pen.globalCompositeOperation = "source-in";
  pen.drawImage(bitmap, 0, 0);
  return { image, voids, heights };
}

export class MapTiles {
  /** @type {Tile[]} to draw, the sharpest last */
  tiles = [];
  /** @type {Tile[]} the last set that was all here */
  sharp = [];
  settled = false;
  /** @type {{look: string, rough: Tile} | null} */
  #shown = null;
  #facts;
  #cache;

  /**
   * @param {import("./terrain.js").TerrainFacts} facts
   * @param {import("./downloads.js").Downloads} downloads
   */
  constructor(facts, downloads) {
    this.#facts = facts;
    this.#cache = new FileCache(downloads, MOST_TILES, readTile);
  }

  /**
   * @param {string} look the hash of the map's folder
   * @param {Extent} extent
   * @param {boolean} moving
   */
  update(look, extent, moving) {
    const density = Math.min(1.5, devicePixelRatio);
    const exact = 2 * Math.log2(this.#sideAt(0) / TILE_PIXELS / (extent.scale / density));
    const nearest = clamp(Math.ceil(exact - 0.25), 0, this.#facts.finestMapLevel);
    const level = moving ? nearest - (nearest % MOVING_LEVELS) : nearest;
    const rough = this.#tile(look, [0, 0, 0], 60);
    const wanted = this.#placesIn(extent, level).map((place) => this.#tile(look, place, 4));
    const here = wanted.filter((tile) => tile !== undefined);
    const full = here.length === wanted.length;
    if (rough && (full || !this.#shown)) {
      this.#shown = { look, rough };
      this.sharp = full ? here : [];
    }
    this.settled = !!rough && full && !moving;
    const arriving = this.#shown?.look === look && !full ? here : [];
    const under = this.#shown && !(rough && full) ? [this.#shown.rough] : [];
    this.tiles = [...under, ...this.sharp, ...arriving];
  }

  /**
   * Whether the sharpest tile at a point shows ground there.
   * @type {(east: number, north: number) => boolean}
   */
  hasGround(east, north) {
    for (const tile of [...this.tiles].reverse()) {
      const x = Math.floor((TILE_PIXELS * (east - tile.west)) / tile.side);
      const y = Math.floor((TILE_PIXELS * (tile.north - north)) / tile.side);
      if (Math.min(x, y) >= 0 && Math.max(x, y) < TILE_PIXELS) {
        return !tile.voids?.[y * TILE_PIXELS + x];
      }
    }
    return false;
  }

  /** @param {number} level */
  #sideAt(level) {
    const { east, north } = this.#facts.reach;
    return (2 * Math.max(east, north)) / 2 ** (level / 2);
  }

  /** @type {(extent: Extent, level: number) => number[][]} */
  #placesIn({ east, north, scale, width, height }, level) {
    const side = this.#sideAt(level);
    const { reach } = this.#facts;
    /** @type {(middle: number, pixels: number, most: number) => number[]} */
    const indices = (middle, pixels, most) => {
      const [first, last] = [-1, 1].map((sign) =>
        Math.floor(clamp(middle + (sign * pixels * scale) / 2, 0, most * 0.999999) / side),
      );
      return Array.from({ length: last - first + 1 }, (_, i) => first + i);
    };
    return indices(reach.north - north, height, 2 * reach.north).flatMap((y) =>
      indices(reach.east + east, width, 2 * reach.east).map((x) => [level, x, y]),
    );
  }

  /** @type {(look: string, place: number[], urgency: number) => Tile | undefined} */
  #tile(look, [level, x, y], urgency) {
    const file = this.#cache.get(`${look}/${level}/${x}/${y}`, urgency);
    const side = this.#sideAt(level);
    const { reach } = this.#facts;
    return file && { ...file, west: x * side - reach.east, north: reach.north - y * side, side };
  }
}
