// Draws the 3D view with three.js. The scene's axes are east, north and up. Colours are mixed as
// they are stored, as in the window, since the ground's light is already in its pictures.

import * as THREE from "three";
import { GroundMeshes } from "./ground-meshes.js";
import { Models } from "./models.js";
import { HAZE, skyDome, skyTint } from "./sky.js";
import { RADIANS, scaled, stretched, vectorOf } from "./vector.js";

/**
 * @typedef {import("./ground.js").Shown & {
 *   pieces: import("./detail.js").Piece[],
 *   airspace: import("./airspace.js").Airspace,
 *   lens: import("./lens.js").Lens}} GroundInSight
 */

/** A dense screen is drawn at less than its own density once it has more pixels than this. */
const MOST_PIXELS = 2_500_000;

THREE.ColorManagement.enabled = false;

export class Renderer {
  /** How many frames have been drawn, and the triangles in the last. */
  frames = 0;
  triangles = 0;
  #scene = new THREE.Scene();
  #camera = new THREE.PerspectiveCamera();
  #sky = skyDome();
  /** @type {unknown[]} all that the last frame depended on */
  #last = [];
  #size = "";
  #gl;
  #ground;
  #models;
  #software;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {import("./terrain.js").TerrainFacts} facts
   * @param {boolean} software whether there is no graphics card, which makes smoothing slow
   */
  constructor(canvas, facts, software) {
    this.#software = software;
    this.#gl = new THREE.WebGLRenderer({ canvas, antialias: !software });
    this.#gl.outputColorSpace = THREE.LinearSRGBColorSpace;
    this.#ground = new GroundMeshes(facts, software ? 1 : 8);
    this.#models = new Models(facts.boulderMetres);
    this.#camera.matrixAutoUpdate = false;
    this.#scene.add(this.#ground.group, this.#models.group, this.#sky);
  }

  /** Makes the next frame be drawn even if nothing in it has changed. */
  forgetLastFrame() {
    this.#last = [];
  }

  /**
   * @param {import("./frame.js").Frame} frame
   * @param {GroundInSight} ground
   * @param {(hash: string) => import("./packed.js").PackedFile | undefined} modelOf
   */
  draw(frame, ground, modelOf) {
    const { lens, look, airspace } = ground;
    const { view, people, boulders } = frame;
    const contents = [
      JSON.stringify([view, people, boulders, lens.stretch, lens.width, lens.height]),
      devicePixelRatio,
      look,
      view.aircraft && modelOf(frame.model),
      ...people.map(({ model }) => modelOf(model)),
      ...ground.pieces.flatMap(({ mesh, picture }) => [mesh, picture.bitmap]),
    ];
    if (contents.length === this.#last.length && contents.every((it, i) => it === this.#last[i])) {
      return;
    }
    this.#last = contents;
    const toSun = vectorOf(look.toSun);
    const tint = skyTint(toSun);
    this.#resize(lens);
    this.#ground.show(ground, tint);
    const nearestModel = this.#models.show(frame, lens, modelOf);
    this.#models.shine(toSun, tint);

    // The near plane is as far out as is safe, since most of the depth's precision lies close to it.
    const overGround = (lens.eye[2] - airspace.floorAt(lens.eye)) / 20;
    const near = Math.max(1, overGround, (lens.eye[2] - ground.shape.highest) / 4);
    const skyMetres = 2 * airspace.farthestRange + 2 * airspace.ceiling * lens.stretch + 10_000;
    this.#aim(lens, Math.min(near, nearestModel / 2), 1.1 * skyMetres);
    this.#sky.position.set(...stretched(lens.eye, lens.stretch));
    this.#sky.scale.setScalar(skyMetres);
    this.#sky.material.color.copy(tint);
    this.#gl.setClearColor(new THREE.Color(HAZE).multiply(tint));
    this.#gl.render(this.#scene, this.#camera);
    this.frames++;
    this.triangles = this.#gl.info.render.triangles;
  }

  /** @param {import("./lens.js").Lens} lens */
  #resize({ width, height }) {
    const most = this.#software ? 1 : Math.max(1, Math.sqrt(MOST_PIXELS / (width * height)));
    const density = Math.min(devicePixelRatio, most);
    const size = [width, height, density].join();
    if (size !== this.#size) {
      this.#size = size;
      this.#gl.setDrawingBufferSize(width, height, density);
    }
  }

  /** @type {(lens: import("./lens.js").Lens, near: number, far: number) => void} */
  #aim(lens, near, far) {
    const camera = this.#camera;
    const fov = (2 * Math.atan(lens.height / 2 / lens.focal)) / RADIANS;
    Object.assign(camera, { fov, aspect: lens.width / lens.height, near, far });
    camera.updateProjectionMatrix();
    const axes = [lens.right, lens.top, scaled(lens.forward, -1)];
    const [x, y, z] = axes.map((axis) => new THREE.Vector3(...axis));
    camera.matrix.makeBasis(x, y, z).setPosition(...stretched(lens.eye, lens.stretch));
    camera.updateMatrixWorld(true);
  }
}
