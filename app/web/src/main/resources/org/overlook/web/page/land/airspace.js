// The space over the ground: what a ray meets, what is hidden, and where an eye may be.

import { between, clamp, length, minus, plus } from "./vector.js";

/** @import {Vector} from "./vector.js" */

export const CLEARANCE_METRES = 5;

export class Airspace {
  /**
   * @param {import("./terrain.js").TerrainFacts} facts
   * @param {Pick<import("./shape.js").Shape, "lowest" | "highest" | "heightAt">} ground
   */
  constructor(facts, ground) {
    this.facts = facts;
    this.ground = ground;
    this.ceiling = ground.highest + 4 * Math.max(1000, facts.spanMetres / 4);
    this.farthestRange = 4 * Math.max(facts.spanMetres, ground.highest - ground.lowest) + 100;
  }

  /**
   * The lowest that an eye may be at a point.
   * @param {Vector} point
   */
  floorAt(point) {
    const height = this.ground.heightAt(point[0], point[1]);
    return (Number.isNaN(height) ? this.ground.lowest : height) + CLEARANCE_METRES;
  }

  /** @type {(point: Vector) => Vector} */
  aboveGround(point) {
    return [point[0], point[1], Math.max(point[2], this.floorAt(point))];
  }

  /** @type {(point: Vector) => Vector} */
  overTerrain(point) {
    const { east, north } = this.facts.reach;
    return [
      clamp(point[0], -east, east),
      clamp(point[1], -north, north),
      clamp(point[2], this.ground.lowest, this.ceiling),
    ];
  }

  /**
   * Where a ray first meets the ground. It passes through voids.
   * @type {(origin: Vector, direction: Vector) => Vector | null}
   */
  hit(origin, direction) {
    const { lowest, highest } = this.ground;
    const level = Math.max(1e-3, Math.hypot(direction[0], direction[1]));
    const reach = length(origin) + 2 * this.farthestRange;
    let along = origin[2] > highest ? (highest - origin[2]) / direction[2] : 0;
    let above = plus(origin, direction, along - 1);
    while (along >= 0 && along < reach) {
      const point = plus(origin, direction, along);
      if (this.#isUnderground(point)) {
        return this.#surfaceBetween(above, point);
      }
      if (direction[2] < 0 ? point[2] < lowest : point[2] > highest) {
        break;
      }
      above = point;
      // Far away, ground that is narrower than a pixel may be stepped over.
      const stride = Math.max(this.facts.cellMetres / 2, along / 1000) / level;
      along += Math.min(stride, highest - lowest + 1);
    }
    return null;
  }

  /**
   * Whether ground stands between an eye and a point, judged roughly enough for every frame.
   * @type {(point: Vector, eye: Vector) => boolean}
   */
  hides(point, eye) {
    const sight = minus(eye, point);
    const raised = plus(point, [0, 0, CLEARANCE_METRES + length(sight) / 300]);
    for (let share = 0.01; share < 1; share *= 1.2) {
      if (this.#isUnderground(plus(raised, sight, share))) {
        return true;
      }
    }
    return false;
  }

  /** @param {Vector} point */
  #isUnderground(point) {
    return point[2] <= this.ground.highest && point[2] <= this.ground.heightAt(point[0], point[1]);
  }

  /** @type {(over: Vector, under: Vector) => Vector} */
  #surfaceBetween(over, under) {
    let [above, below] = [over, under];
    for (let i = 0; i < 20; i++) {
      const middle = between(above, below, 0.5);
      [above, below] = this.#isUnderground(middle) ? [above, middle] : [middle, below];
    }
    return below;
  }
}
