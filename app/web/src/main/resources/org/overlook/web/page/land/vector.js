// Points and directions in the terrain's frame, as [east, north, up].

/** @typedef {[number, number, number]} Vector */
/** @typedef {{east: number, north: number, up: number}} SentVector */

/**
 * Where something is and how it is turned, in degrees. Heading is clockwise from north, pitch is
 * above the horizon, and roll is positive with the right wing down.
 * @typedef {{at: Vector, heading: number, pitch: number, roll: number}} Pose
 */

export const RADIANS = Math.PI / 180;

/** @type {(sent: SentVector) => Vector} */
export const vectorOf = (sent) => [sent.east, sent.north, sent.up];

/** @type {(a: Vector, b: Vector, times?: number) => Vector} */
export const plus = (a, b, times = 1) => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];

/** @type {(a: Vector, b: Vector) => Vector} */
export const minus = (a, b) => plus(a, b, -1);

/** @type {(a: Vector, factor: number) => Vector} */
export const scaled = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];

/** @type {(a: Vector, factor: number) => Vector} */
export const stretched = (a, factor) => [a[0], a[1], a[2] * factor];

/** @type {(a: Vector, b: Vector) => number} */
export const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

/** @type {(a: Vector, b: Vector) => Vector} */
export const cross = (a, b) => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** @type {(a: Vector) => number} */
export const length = (a) => Math.sqrt(dot(a, a));

/** @type {(a: Vector) => Vector} */
export const unit = (a) => scaled(a, 1 / length(a));

/** @type {(a: Vector, b: Vector, share: number) => Vector} */
export const between = (a, b, share) => plus(a, minus(b, a), share);

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/**
 * The same turn, from -180 to 180 degrees.
 * @type {(degrees: number) => number}
 */
export const shorter = (degrees) => degrees - 360 * Math.round(degrees / 360);

/** @type {(heading: number, pitch: number) => Vector} */
export const towards = (heading, pitch) => [
  Math.sin(heading * RADIANS) * Math.cos(pitch * RADIANS),
  Math.cos(heading * RADIANS) * Math.cos(pitch * RADIANS),
  Math.sin(pitch * RADIANS),
];

/** @param {Pose} pose */
export function axesOf(pose) {
  const forward = towards(pose.heading, pose.pitch);
  const level = towards(pose.heading + 90, 0);
  const roll = pose.roll * RADIANS;
  const right = plus(scaled(level, Math.cos(roll)), cross(level, forward), -Math.sin(roll));
  return { forward, right, top: cross(right, forward) };
}

/** @type {(a: Pose, b: Pose, share: number) => Pose} */
export const poseBetween = (a, b, share) => ({
  at: between(a.at, b.at, share),
  heading: a.heading + share * shorter(b.heading - a.heading),
  pitch: a.pitch + share * (b.pitch - a.pitch),
  roll: a.roll + share * (b.roll - a.roll),
});

/**
 * The share of a flight that has been flown after a share of its time.
 * @param {number} time
 */
export function eased(time) {
  const t = clamp(time, 0, 1);
  return t * t * t * (10 + t * (6 * t - 15));
}
