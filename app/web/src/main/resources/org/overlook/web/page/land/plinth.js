// The window's Plinth: the slab that the terrain's block stands on, and its soft shadow. Sizes are
// shares of the terrain's span, and the slab's top is at a height of 0.

import * as THREE from "three";
import { Placement } from "./terrain.js";

const MARGIN = 0.014;
const THICKNESS = 0.008;
const SHADOW_WIDTH = 0.06;
export const TOP_GREY = 0x5d6670;
const SIDE_GREYS = [0x3d444c, 0x4a525b];
const STEPS_ROUND_CORNER = 4;

const SHADOW_SHADERS = {
  vertexShader: `
    attribute float nearness;
    varying float near;
    void main() {
      near = nearness;
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
    }`,
  fragmentShader: `
    varying float near;
    void main() {
      gl_FragColor = vec4(0.0, 0.0, 0.0, 0.4 * near * near * near);
    }`,
};

/** @type {<T>(a: T, b: T, c: T, d: T) => T[]} */
const quad = (a, b, c, d) => [a, b, c, a, c, d];

/** @param {import("./terrain.js").TerrainFacts} facts */
export function plinthOf(facts) {
  const { columns, rows, spanMetres } = facts;
  const placement = new Placement(facts);
  /** @type {(corner: number) => THREE.Vector3} */
  const at = (i) =>
    new THREE.Vector3(
      ...placement.toMap([0, 1, 1, 0][i % 4] * (columns - 1), [0, 0, 1, 1][i % 4] * (rows - 1)),
    );
  /** @type {(corner: number, steps: number) => THREE.Vector3} */
  const away = (i, steps) =>
    at(i)
      .sub(at(i + steps))
      .setLength(spanMetres);
  /** @type {(corner: number, depth: number) => THREE.Vector3} */
  const corner = (i, depth) =>
    at(i)
      .addScaledVector(away(i, 1).add(away(i, 3)), MARGIN)
      .setZ(-depth * spanMetres);
  /** @type {(point: number, out: number) => THREE.Vector3} */
  const inShadow = (point, out) => {
    const i = Math.floor(point / (STEPS_ROUND_CORNER + 1));
    const turn = ((Math.PI / 2) * (point % (STEPS_ROUND_CORNER + 1))) / STEPS_ROUND_CORNER;
    return corner(i, THICKNESS)
      .addScaledVector(away(i, 1), out * SHADOW_WIDTH * Math.cos(turn))
      .addScaledVector(away(i, 3), out * SHADOW_WIDTH * Math.sin(turn));
  };
  return { slab: slabOf(corner), shadow: shadowOf(inShadow) };
}

/** @param {(corner: number, depth: number) => THREE.Vector3} corner */
function slabOf(corner) {
  const sides = [0, 1, 2, 3].flatMap((i) =>
    quad(corner(i, 0), corner(i + 1, 0), corner(i + 1, THICKNESS), corner(i, THICKNESS)),
  );
  const points = [...quad(corner(3, 0), corner(2, 0), corner(1, 0), corner(0, 0)), ...sides];
  const greys = [TOP_GREY, ...SIDE_GREYS, ...SIDE_GREYS];
  const colours = points.flatMap((_, i) => new THREE.Color(greys[Math.floor(i / 6)]).toArray());
  const geometry = new THREE.BufferGeometry().setFromPoints(points);
  geometry.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
  return new THREE.Mesh(geometry, new THREE.MeshBasicMaterial({ vertexColors: true }));
}

/** @param {(point: number, out: number) => THREE.Vector3} inShadow */
function shadowOf(inShadow) {
  const points = Array.from({ length: 4 * (STEPS_ROUND_CORNER + 1) }, (_, i) =>
    quad(inShadow(i, 0), inShadow(i + 1, 0), inShadow(i + 1, 1), inShadow(i, 1)),
  );
  const nearness = points.flatMap(() => quad(1, 1, 0, 0));
  const geometry = new THREE.BufferGeometry().setFromPoints(points.flat());
  geometry.setAttribute("nearness", new THREE.Float32BufferAttribute(nearness, 1));
  const style = { ...SHADOW_SHADERS, transparent: true, depthWrite: false };
  return new THREE.Mesh(geometry, new THREE.ShaderMaterial(style));
}
