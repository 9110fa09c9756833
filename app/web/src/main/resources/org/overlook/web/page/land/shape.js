// The ground's shape, as far as it has arrived: rough heights of it all, and a tree of chunks with
// their meshes and finer heights. The host's ShapeFiles writes these files.

import { PackedFile } from "./packed.js";
import { vectorOf } from "./vector.js";

/** @import {SentVector, Vector} from "./vector.js" */
/** @import {Placement} from "./terrain.js" */

/** @typedef {{left: number, top: number, right: number, bottom: number}} Cells */
/** @typedef {{centre: Vector, half: Vector}} Box */
/** @typedef {{positions: Float32Array, cells: Float32Array, corners: Uint32Array}} Triangles */

/**
 * @typedef {object} ChunkMesh
 * @property {number} errorMetres no cell is further than this from the triangles
 * @property {Triangles} ground
 * @property {Triangles} walls
 * @property {number[]} sides for each vertex of the walls, its side of the grid from 0 to 3
 */

/**
 * @typedef {object} SentChunk
 * @property {Cells} cells
 * @property {{centre: SentVector, half: SentVector, texelMetres: number, divisible: boolean}} outline
 */

/** Past this many meshes, those of chunks that are out of use are dropped. */
const MOST_MESHES = 1500;

/** Heights at evenly spaced places in a part of the grid. A void is NaN. */
class Heights {
  /**
   * @param {{cells: Cells, columns: number, rows: number, stepMetres: number}} lattice
   * @param {PackedFile} file
   */
  constructor({ cells, columns, rows, stepMetres }, file) {
    this.cells = cells;
    this.columns = columns;
    this.rows = rows;
    this.apart = (cells.right - cells.left) / (columns - 1);
    this.metres = new Float32Array(columns * rows);
    let steps = 0;
    for (let i = 0; i < this.metres.length; i++) {
      const code = file.number();
      steps += code === 0 ? 0 : (code - 1) / 2;
      this.metres[i] = code === 0 ? Number.NaN : steps * stepMetres;
    }
  }

  /** @type {(column: number, row: number) => number} */
  at(column, row) {
    const { cells, columns, rows } = this;
    const x = (column - cells.left) / this.apart;
    const y = ((row - cells.top) * (rows - 1)) / (cells.bottom - cells.top);
    const left = Math.min(columns - 2, Math.floor(x));
    const top = Math.min(rows - 2, Math.floor(y));
    let sum = 0;
    let weights = 0;
    for (let i = 0; i < 4; i++) {
      const metres = this.metres[(top + (i >> 1)) * columns + left + (i & 1)];
      if (!Number.isNaN(metres)) {
        const weight = (i & 1 ? x - left : 1 + left - x) * (i & 2 ? y - top : 1 + top - y);
        sum += weight * metres;
        weights += weight;
      }
    }
    return weights > 0.25 ? sum / weights : Number.NaN;
  }
}

export class Chunk {
  /** @type {Map<number, ChunkMesh>} by grade, from 0, the finest */
  meshes = new Map();
  /** @type {Chunk[]} */
  children = [];
  /** @type {Heights | null} */
  heights = null;
  /** Whether its children were drawn in its place in the last frame. */
  split = false;

  /**
   * @param {string} path
   * @param {SentChunk} sent
   */
  constructor(path, { cells, outline }) {
    this.path = path;
    this.cells = cells;
    this.texelMetres = outline.texelMetres;
    this.divisible = outline.divisible;
    /** @type {Box} */
    this.box = { centre: vectorOf(outline.centre), half: vectorOf(outline.half) };
    /** The box with any walls. */
    this.reach = this.box;
  }
}

export class Shape {
  /** Goes up whenever finer heights arrive. */
  version = 0;
  #placement;
  #heights;
  #meshCount = 0;

  /**
   * @param {string} hash
   * @param {PackedFile} index
   * @param {Placement} placement
   */
  constructor(hash, index, placement) {
    /** @type {{lowest: number, highest: number, base: number, holes: boolean, roots: SentChunk[]}} */
    const header = index.header;
    this.hash = hash;
    this.lowest = header.lowest;
    this.highest = header.highest;
    this.base = header.base;
    this.holes = header.holes;
    this.roots = header.roots.map((root, i) => new Chunk(`${i}`, root));
    this.#placement = placement;
    this.#heights = new Heights(index.header.heights, index);
  }

  /**
   * The finest height that has arrived. NaN in a void or off the grid.
   * @type {(east: number, north: number) => number}
   */
  heightAt(east, north) {
    let heights = this.#heights;
    const whole = heights.cells;
    const [x, y] = this.#placement.toGrid(east, north);
    if (!(x >= -0.5 && y >= -0.5 && x < whole.right + 0.5 && y < whole.bottom + 0.5)) {
      return Number.NaN;
    }
    const column = Math.max(0, Math.min(whole.right, x));
    const row = Math.max(0, Math.min(whole.bottom, y));
    /** @type {(chunk: Chunk) => boolean} */
    const holds = (chunk) => column <= chunk.cells.right && row <= chunk.cells.bottom;
    for (let at = this.roots.find(holds); at?.heights; at = at.children.find(holds)) {
      heights = at.heights.apart < heights.apart ? at.heights : heights;
    }
    return heights.at(column, row);
  }

  /**
   * @param {Chunk} chunk
   * @param {number} grade
   * @param {Blob} blob
   */
  async takeMesh(chunk, grade, blob) {
    const file = await PackedFile.read(blob);
    const heights = new Heights(file.header.heights, file);
    const ground = this.#readTriangles(file);
    const walls = this.#readTriangles(file);
    const sides = Array.from({ length: walls.cells.length / 2 }, () => file.number());
    if (!chunk.heights) {
      /** @type {SentChunk[]} */
      const children = file.header.children;
      chunk.children = children.map((child, i) => new Chunk(`${chunk.path}-${i}`, child));
      chunk.heights = heights;
      this.version++;
    }
    if (sides.length > 0) {
      const { centre, half } = chunk.box;
      const tall = (centre[2] + half[2] - this.base) / 2;
      chunk.reach = {
        centre: [centre[0], centre[1], this.base + tall],
        half: [half[0], half[1], tall],
      };
    }
    chunk.meshes.set(grade, { errorMetres: file.header.errorMetres, ground, walls, sides });
    if (++this.#meshCount > MOST_MESHES) {
      this.#meshCount = 0;
      this.#dropUnused(this.roots);
    }
  }

  /** @type {(file: PackedFile) => Triangles} */
  #readTriangles(file) {
    const count = file.number();
    const positions = new Float32Array(3 * count);
    const cells = new Float32Array(2 * count);
    let [column, row, steps, corner] = [0, 0, 0, 0];
    for (let i = 0; i < count; i++) {
      column += file.number();
      row += file.number();
      steps += file.number();
      positions.set(this.#placement.toMap(column, row), 3 * i);
      positions[3 * i + 2] = steps * file.header.stepMetres;
      cells[2 * i] = column;
      cells[2 * i + 1] = row;
    }
    const corners = new Uint32Array(file.number());
    for (let i = 0; i < corners.length; i++) {
      corner += file.number();
      corners[i] = corner;
    }
    return { positions, cells, corners };
  }

  /** @param {Chunk[]} chunks */
  #dropUnused(chunks) {
    for (const chunk of chunks) {
      if (chunk.split) {
        this.#dropUnused(chunk.children);
        continue;
      }
      for (const child of chunk.children) {
        child.meshes.clear();
        child.children = [];
        child.heights = null;
        child.split = false;
      }
    }
  }
}
