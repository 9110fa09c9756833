// Whose view is drawn: the host's track of it, or the student's own orbit. The host says which the
// student may have. An own orbit is sent back, so that the class sees where they are.

import { OrbitRig, orbitOf } from "./orbit.js";
import { TrackPlayer } from "./track.js";
import { clamp, eased, plus, poseBetween } from "./vector.js";

/** @import {Pose} from "./vector.js" */
/** @import {Track, View} from "./track.js" */
/** @import {Airspace} from "./airspace.js" */

/**
 * The topic land/view.
 * @typedef {object} SentView
 * @property {"PILOT" | "LOOKOUT" | "PASSENGER"} role whether to steer, turn the head, or neither
 * @property {boolean} free
 * @property {number} leader
 * @property {number} turn changes when the host takes the view back from the page
 * @property {number} jumps changes when the view is cut
 * @property {Track} track
 */

const SEND_EVERY_MS = 80;
/** A student whose connection has been lost for this long may explore until it is back. */
const CUT_OFF_MS = 1000;
const FLIGHT_BACK_SECONDS = 2.5;
const HEAD_TURN_SECONDS = 0.09;
const HEAD_RETURN_SECONDS = 0.35;

export class Viewer {
  /** @type {View | null} the last that was drawn */
  view = null;
  /** @type {Airspace | null} */
  airspace = null;
  /** The layers' vertical exaggeration, for a view that has none of its own. */
  stretch = 1;
  reducesMotion = false;
  /** @type {SentView | null} */
  #sent = null;
  #player = new TrackPlayer();
  /** @type {OrbitRig | null} */
  #rig = null;
  /** @type {{from: Pose, seconds: number} | null} */
  #flight = null;
  #head = { right: 0, up: 0 };
  #wantedHead = this.#head;
  /** @type {{what: object | null, ms: number}} */
  #told = { what: this.#head, ms: 0 };
  #lostMs = Number.POSITIVE_INFINITY;
  #send;

  /** @param {(type: string, message: object) => void} send */
  constructor(send) {
    this.#send = send;
  }

  get role() {
    const cutOff = performance.now() - this.#lostMs > CUT_OFF_MS;
    return cutOff ? "PILOT" : (this.#sent?.role ?? "PASSENGER");
  }

  get isMoving() {
    const own = this.#rig?.present ?? this.#wantedHead;
    const moves = this.#rig ? this.#rig.isMoving : this.#player.isMoving;
    return moves || !!this.#flight || this.#head !== this.#wantedHead || own !== this.#told.what;
  }

  /** @param {SentView} sent */
  take(sent) {
    const last = this.#sent;
    this.#sent = sent;
    this.#player.take(sent.track, `${sent.jumps} ${sent.leader} ${sent.free} ${sent.turn}`);
    if (last?.turn !== sent.turn) {
      this.#rig = null;
      this.lookAhead();
    }
    if (sent.free) {
      this.#flight = null;
    } else if (last && (last.free || last.leader !== sent.leader) && this.view) {
      this.#flight = this.reducesMotion ? null : { from: this.view.camera, seconds: 0 };
    }
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#lostMs = connected ? Number.POSITIVE_INFINITY : Math.min(this.#lostMs, performance.now());
    if (!connected) {
      return;
    }
    // The host may have missed where the student went.
    this.#told = { what: null, ms: 0 };
    if (this.#rig && this.view && this.role !== "PILOT") {
      this.#rig = null;
      this.#flight = this.reducesMotion ? null : { from: this.view.camera, seconds: 0 };
    }
  }

  /** The student's own orbit, which starts from the view that is shown. Null unless they steer. */
  steer() {
    const { view, airspace } = this;
    if (!this.#rig && this.role === "PILOT" && view && airspace) {
      const { spanMetres } = airspace.facts;
      const pose = { ...view.pose, pitch: Math.min(-15, view.pose.pitch) };
      const landed = { ...view, pose, range: spanMetres / 10, stretch: this.stretch };
      this.#rig = new OrbitRig(airspace, orbitOf(view.range > 0 ? view : landed), this.stretch);
    }
    return this.#rig;
  }

  /**
   * Turns the head of a student who rides along, where that is allowed.
   * @type {(right: number, up: number) => void}
   */
  look(right, up) {
    if (this.role === "LOOKOUT") {
      this.#wantedHead = {
        right: clamp(this.#wantedHead.right + right, -180, 180),
        up: clamp(this.#wantedHead.up + up, -80, 80),
      };
    }
  }

  lookAhead() {
    this.#wantedHead = { right: 0, up: 0 };
  }

  /**
   * Moves the view on to a frame.
   * @param {number} hostMs
   * @param {number} seconds since the last frame
   * @param {import("./orbit.js").OrbitKeys | null} keys
   */
  advance(hostMs, seconds, keys) {
    const rig = keys ? this.steer() : this.#rig;
    if (rig && this.airspace) {
      rig.airspace = this.airspace;
      rig.stretch = this.stretch;
      rig.advance(seconds, keys, this.reducesMotion);
    }
    const view = rig ? rig.view() : this.#player.viewAt(hostMs, this.reducesMotion);
    this.view = view && {
      ...view,
      camera: this.#flown(this.#turned(view.camera, seconds), seconds),
    };
    this.#tell(hostMs);
  }

  /** @type {(camera: Pose, seconds: number) => Pose} */
  #turned(camera, seconds) {
    const wanted = this.#wantedHead;
    const lag = wanted.right === 0 && wanted.up === 0 ? HEAD_RETURN_SECONDS : HEAD_TURN_SECONDS;
    const share = this.reducesMotion ? 0 : Math.exp(-seconds / lag);
    const right = share * (this.#head.right - wanted.right);
    const up = share * (this.#head.up - wanted.up);
    const there = Math.hypot(right, up) < 0.02;
    this.#head = there ? wanted : { right: wanted.right + right, up: wanted.up + up };
    const pitch = clamp(camera.pitch + this.#head.up, -90, 90);
    return { ...camera, heading: camera.heading + this.#head.right, pitch };
  }

  /**
   * The camera on its way back to the leader's, which may itself be moving.
   * @type {(goal: Pose, seconds: number) => Pose}
   */
  #flown(goal, seconds) {
    const flight = this.#flight;
    if (!flight || flight.seconds >= FLIGHT_BACK_SECONDS) {
      this.#flight = null;
      return goal;
    }
    flight.seconds += seconds;
    const share = eased(flight.seconds / FLIGHT_BACK_SECONDS);
    const pose = poseBetween(flight.from, goal, share);
    const travel = Math.hypot(goal.at[0] - flight.from.at[0], goal.at[1] - flight.from.at[1]);
    const at = plus(pose.at, [0, 0, 0.6 * travel * share * (1 - share)]);
    return { ...pose, at: this.airspace?.aboveGround(at) ?? at };
  }

  /** @param {number} nowMs */
  #tell(nowMs) {
    const orbit = this.#rig?.present;
    const what = orbit ?? this.#wantedHead;
    if (what === this.#told.what || Math.abs(nowMs - this.#told.ms) < SEND_EVERY_MS) {
      return;
    }
    this.#told = { what, ms: nowMs };
    if (orbit) {
      const { focus, ...angles } = orbit;
      const [east, north, up] = focus;
      this.#send("land/orbit", { turn: this.#sent?.turn, east, north, up, ...angles });
    } else if (this.role === "LOOKOUT") {
      this.#send("land/head", what);
    }
  }
}
