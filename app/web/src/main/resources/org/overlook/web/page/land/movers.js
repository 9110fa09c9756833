// Things whose places arrive a few times a second, and which glide from each to the next: other
// people, the pointer and boulders.

import { poseBetween, vectorOf } from "./vector.js";

/** @import {Pose, SentVector} from "./vector.js" */

/** @typedef {{position: SentVector, headingDegrees: number, pitchDegrees: number, rollDegrees: number}} SentPose */

/**
 * A person, as the host's MoversFeature sends them.
 * @typedef {{id: number, kind: string, name: string, model: string, pose: SentPose}} SentMover
 */

/** @typedef {Omit<SentMover, "pose"> & {pose: Pose}} Mover */

/** @type {(sent: SentPose) => Pose} */
const poseOf = (sent) => ({
  at: vectorOf(sent.position),
  heading: sent.headingDegrees,
  pitch: sent.pitchDegrees,
  roll: sent.rollDegrees,
});

export class Movers {
  /** @type {Map<number, {sent: SentMover, from: Pose, startMs: number}>} */
  #legs = new Map();
  #legMs;

  /** @param {number} legMs a little longer than the time between places, so that none halts */
  constructor(legMs) {
    this.#legMs = legMs;
  }

  /** @type {(movers: SentMover[], nowMs: number) => void} */
  take(movers, nowMs) {
    const now = new Map(this.at(nowMs).map((mover) => [mover.id, mover.pose]));
    const legs = movers.map((sent) => {
      const leg = this.#legs.get(sent.id);
      return leg && JSON.stringify(leg.sent) === JSON.stringify(sent)
        ? leg
        : { sent, from: now.get(sent.id) ?? poseOf(sent.pose), startMs: nowMs };
    });
    this.#legs = new Map(legs.map((leg) => [leg.sent.id, leg]));
  }

  /** @type {(nowMs: number) => Mover[]} */
  at(nowMs) {
    return [...this.#legs.values()].map(({ sent, from, startMs }) => {
      const share = Math.max(0, Math.min(1, (nowMs - startMs) / this.#legMs));
      return { ...sent, pose: poseBetween(from, poseOf(sent.pose), share) };
    });
  }

  /** @param {number} nowMs */
  isMoving(nowMs) {
    return [...this.#legs.values()].some(({ startMs }) => nowMs - startMs < this.#legMs);
  }
}

/**
 * A thing that has only a place, as a mover.
 * @type {(spot: {id: number, at: SentVector}) => SentMover}
 */
export const spotMover = ({ id, at }) => ({
  id,
  kind: "POINTER",
  name: "",
  model: "",
  pose: { position: at, headingDegrees: 0, pitchDegrees: 0, rollDegrees: 0 },
});
