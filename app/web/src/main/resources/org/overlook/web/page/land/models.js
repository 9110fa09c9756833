// Aircraft and boulders, which are lit live to match the ground's baked sun.

import * as THREE from "three";
import { axesOf, length, minus, plus, scaled, stretched } from "./vector.js";

/** @import {PackedFile} from "./packed.js" */
/** @import {Pose, Vector} from "./vector.js" */

/** Up to this distance an aircraft has its true size; beyond, it gets no smaller on screen. */
const TRUE_SIZE_METRES = 260;
const STONES = [0xb4532a, 0x8f3f24, 0xc9733a];

/**
 * Reads the host's AircraftFiles: for each corner, thousandths of its place and its normal, and its
 * colour.
 * @param {PackedFile} file
 */
function geometryOf(file) {
  /** @type {Record<string, number[]>} */
  const values = { position: [], normal: [], color: [] };
  for (let corner = 0; corner < file.header.corners; corner++) {
    for (let i = 0; i < 6; i++) {
      values[i < 3 ? "position" : "normal"].push(file.number() / 1000);
    }
    values.color.push(...new THREE.Color(file.number()).toArray());
  }
  const geometry = new THREE.BufferGeometry();
  for (const [name, numbers] of Object.entries(values)) {
    geometry.setAttribute(name, new THREE.Float32BufferAttribute(numbers, 3));
  }
  return geometry;
}

export class Models {
  group = new THREE.Group();
  #skylight = new THREE.AmbientLight(0xffffff, Math.PI);
  #sun = new THREE.DirectionalLight(0xffffff, Math.PI);
  #paint = new THREE.MeshLambertMaterial({ vertexColors: true, side: THREE.DoubleSide });
  #stones = STONES.map((color) => new THREE.MeshLambertMaterial({ color, flatShading: true }));
  /** @type {WeakMap<PackedFile, THREE.BufferGeometry>} */
  #aircraft = new WeakMap();
  /** @type {THREE.Mesh[]} */
  #meshes = [];
  #used = 0;
  #radius;
  #ball;

  /** @param {number} boulderMetres a boulder's radius */
  constructor(boulderMetres) {
    this.#radius = boulderMetres;
    this.#ball = new THREE.IcosahedronGeometry(boulderMetres, 1);
    this.group.add(this.#skylight, this.#sun);
  }

  /** @type {(toSun: Vector, tint: THREE.Color) => void} */
  shine(toSun, tint) {
    const sky = tint.clone().lerp(new THREE.Color(), 0.55);
    this.#skylight.color.setRGB(0.52, 0.55, 0.62).multiply(sky);
    this.#sun.color.setRGB(0.62, 0.58, 0.48).multiply(tint);
    this.#sun.color.multiplyScalar(toSun[2] > 0 ? 1 : 0);
    this.#sun.position.set(...toSun);
  }

  /**
   * Places the models, and returns the distance to the nearest aircraft.
   * @param {import("./frame.js").Frame} frame
   * @param {import("./lens.js").Lens} lens
   * @param {(hash: string) => PackedFile | undefined} modelOf
   */
  show({ view, model, people, boulders }, lens, modelOf) {
    const eye = stretched(lens.eye, lens.stretch);
    const aircraft = people.map((person) => ({
      file: modelOf(person.model),
      pose: { ...person.pose, at: stretched(person.pose.at, lens.stretch) },
    }));
    if (view.aircraft) {
      // The viewer's aircraft keeps its place in the picture, whatever the exaggeration.
      const at = plus(eye, minus(view.pose.at, lens.eye));
      aircraft.push({ file: modelOf(model), pose: { ...view.pose, at } });
    }
    this.#used = 0;
    let nearest = Number.POSITIVE_INFINITY;
    for (const { file, pose } of aircraft) {
      if (file) {
        const geometry = this.#aircraft.get(file) ?? geometryOf(file);
        const distance = length(minus(pose.at, eye));
        this.#aircraft.set(file, geometry);
        this.#place(geometry, this.#paint, pose, Math.max(1, distance / TRUE_SIZE_METRES));
        nearest = Math.min(nearest, distance);
      }
    }
    for (const { id, pose } of boulders) {
      const [east, north, up] = pose.at;
      const radius = this.#radius;
      /** @type {Vector} */
      const at = [east, north, (up - radius) * lens.stretch + radius];
      const rolled = { at, heading: 0, pitch: (-57 * north) / radius, roll: (57 * east) / radius };
      this.#place(this.#ball, this.#stones[Math.abs(id) % STONES.length], rolled, 1);
    }
    for (const spare of this.#meshes.splice(this.#used)) {
      spare.removeFromParent();
    }
    return nearest;
  }

  /**
   * A model's x is to its right, its y is up, and its nose is towards -z.
   * @type {(geometry: THREE.BufferGeometry, material: THREE.Material, pose: Pose, size: number) => void}
   */
  #place(geometry, material, pose, size) {
    if (this.#used === this.#meshes.length) {
      const made = Object.assign(new THREE.Mesh(), { matrixAutoUpdate: false });
      this.#meshes.push(made);
      this.group.add(made);
    }
    const mesh = Object.assign(this.#meshes[this.#used++], { geometry, material });
    const { right, top, forward } = axesOf(pose);
    const axes = [right, top, scaled(forward, -1)];
    const [x, y, z] = axes.map((axis) => new THREE.Vector3(...scaled(axis, size)));
    mesh.matrix.makeBasis(x, y, z).setPosition(...pose.at);
    mesh.matrixWorldNeedsUpdate = true;
  }
}
