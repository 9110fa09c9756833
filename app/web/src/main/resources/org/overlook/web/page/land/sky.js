// The window's sky: a dome round the eye that pales to haze below the horizon.

import * as THREE from "three";
import { clamp, RADIANS } from "./vector.js";

export const HAZE = 0xe2eaf1;
const BLUE = 0x447fc9;
const RIM_DEGREES = -26;

/** A dome of radius 1. It is drawn after the ground, so that little is painted twice. */
export function skyDome() {
  const sweep = (90 - RIM_DEGREES) * RADIANS;
  const geometry = new THREE.SphereGeometry(1, 24, 20, 0, 2 * Math.PI, 0, sweep);
  geometry.rotateX(Math.PI / 2);
  const points = geometry.getAttribute("position");
  const colours = Array.from({ length: points.count }, (_, i) => {
    const degrees = Math.max(0, Math.asin(clamp(points.getZ(i), -1, 1)) / RADIANS - RIM_DEGREES);
    const blueness = 1 - Math.exp(-((degrees / 38) ** 1.9));
    return new THREE.Color(HAZE).lerp(new THREE.Color(BLUE), blueness).toArray();
  });
  geometry.setAttribute("color", new THREE.Float32BufferAttribute(colours.flat(), 3));
  const style = { vertexColors: true, side: THREE.BackSide, depthWrite: false };
  const dome = new THREE.Mesh(geometry, new THREE.MeshBasicMaterial(style));
  dome.renderOrder = Number.MAX_SAFE_INTEGER;
  return dome;
}

/**
 * The colour that multiplies the daytime sky, from night through dusk to white.
 * @param {import("./vector.js").Vector} toSun
 */
export function skyTint([, , up]) {
  const day = new THREE.Color(0.93, 0.74, 0.68).lerp(new THREE.Color(), clamp(up / 0.3, 0, 1));
  return new THREE.Color(0.1, 0.13, 0.25).lerp(day, clamp((up + 0.14) / 0.3, 0, 1));
}
