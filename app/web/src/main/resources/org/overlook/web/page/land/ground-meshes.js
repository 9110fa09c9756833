// The ground, the block's sides and the water as three.js meshes.

import * as THREE from "three";
import { Placement } from "./terrain.js";
import { vectorOf } from "./vector.js";

/** @import {ChunkMesh, Triangles} from "./shape.js" */

const EARTH = 0x85705a;
const WATER = 0x2f7fc4;
/** How bright the north, east, south and west walls are. */
const WALL_LIGHT = [0.95, 0.62, 0.78, 1.15];
/** A picture has 256 texels a side, of which 8 at each edge are the neighbours' ground. */
const GUTTER = 8 / 256;
/** How many meshes or textures that are out of sight stay on the graphics card. */
const MOST_SPARE = 100;

const GROUND_SHADERS = {
  vertexShader: `
    attribute vec2 cell;
    uniform vec4 placing;
    varying vec2 place;
    void main() {
      place = (cell - placing.xy) * placing.zw + ${GUTTER};
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
    }`,
  fragmentShader: `
    uniform sampler2D picture;
    varying vec2 place;
    void main() {
      gl_FragColor = texture2D(picture, place);
    }`,
};

/** @type {(positions: ArrayLike<number>, corners: ArrayLike<number>) => THREE.BufferGeometry} */
function geometryOf(positions, corners) {
  const geometry = new THREE.BufferGeometry();
  geometry.setAttribute("position", new THREE.BufferAttribute(new Float32Array(positions), 3));
  geometry.setIndex(new THREE.BufferAttribute(new Uint32Array(corners), 1));
  return geometry;
}

/**
 * What is on the graphics card for some keys. What was used longest ago is freed.
 * @template K, V
 */
class Uploads {
  /** @type {Map<K, V>} */
  #held = new Map();

  /**
   * @param {(key: K) => V} make
   * @param {(made: V) => void} free
   */
  constructor(make, free) {
    this.make = make;
    this.free = free;
  }

  /** @param {K} key */
  of(key) {
    const made = this.#held.get(key) ?? this.make(key);
    this.#held.delete(key);
    this.#held.set(key, made);
    return made;
  }

  /** @param {number} most */
  trim(most) {
    for (const [key, made] of this.#held) {
      if (this.#held.size <= most) {
        return;
      }
      this.#held.delete(key);
      this.free(made);
    }
  }
}

export class GroundMeshes {
  group = new THREE.Group();
  #walls = new THREE.MeshBasicMaterial({ vertexColors: true });
  #water = new THREE.MeshBasicMaterial({
    transparent: true,
    opacity: 0.72,
    side: THREE.DoubleSide,
    forceSinglePass: true,
  });
  #chunks = new Uploads(
    (/** @type {ChunkMesh} */ mesh) => this.#chunkOf(mesh),
    ({ ground, walls }) => {
      ground.geometry.dispose();
      ground.material.dispose();
      walls?.geometry.dispose();
    },
  );
  #sheets = new Uploads(
    (/** @type {import("./ground.js").WaterOutline} */ { points, corners }) =>
      new THREE.Mesh(geometryOf(points.flatMap(vectorOf), corners), this.#water),
    (sheet) => sheet.geometry.dispose(),
  );
  #textures;
  #floor;

  /**
   * @param {import("./terrain.js").TerrainFacts} facts
   * @param {number} anisotropy
   */
  constructor(facts, anisotropy) {
    this.#textures = new Uploads(
      (/** @type {ImageBitmap} */ bitmap) =>
        Object.assign(new THREE.Texture(bitmap), { flipY: false, anisotropy, needsUpdate: true }),
      (texture) => texture.dispose(),
    );
    const placement = new Placement(facts);
    const corners = [0, 1, 2, 3].flatMap((i) => [
      ...placement.toMap((i & 1) * (facts.columns - 1), (i >> 1) * (facts.rows - 1)),
      0,
    ]);
    const dark = new THREE.MeshBasicMaterial({ color: new THREE.Color(EARTH).multiplyScalar(0.7) });
    this.#floor = new THREE.Mesh(geometryOf(corners, [0, 2, 1, 1, 2, 3]), dark);
  }

  /**
   * @param {import("./renderer.js").GroundInSight} ground
   * @param {THREE.Color} tint the sky's, which dims what the host does not paint
   */
  show({ pieces, lens, shape, look, water }, tint) {
    /** @type {THREE.Object3D[]} */
    const shown = [];
    for (const { mesh, picture } of pieces) {
      const { ground, walls } = this.#chunks.of(mesh);
      const { left, top, right, bottom } = picture.cells;
      const inner = 1 - 2 * GUTTER;
      const { uniforms } = ground.material;
      uniforms.picture.value = this.#textures.of(picture.bitmap);
      uniforms.placing.value.set(left, top, inner / (right - left), inner / (bottom - top));
      shown.push(...(walls ? [ground, walls] : [ground]));
    }
    if (shape.holes && pieces.length > 0) {
      this.#floor.position.z = shape.base;
      shown.push(this.#floor);
    }
    if (water) {
      const sheet = this.#sheets.of(water);
      sheet.position.z = look.waterMetres;
      shown.push(sheet);
    }
    for (const [i, mesh] of shown.entries()) {
      mesh.renderOrder = i;
      mesh.frustumCulled = false;
    }
    this.group.clear();
    if (shown.length > 0) {
      this.group.add(...shown);
    }
    this.group.scale.z = lens.stretch;
    // A hole shows the inside of the block, not the sky.
    this.#walls.side = shape.holes ? THREE.DoubleSide : THREE.FrontSide;
    this.#walls.color.copy(tint).lerp(new THREE.Color(), 0.15);
    this.#water.color.set(WATER).multiply(tint);
    this.#chunks.trim(pieces.length + MOST_SPARE);
    this.#textures.trim(pieces.length + MOST_SPARE);
    this.#sheets.trim(1);
  }

  /** @param {ChunkMesh} mesh */
  #chunkOf({ ground, walls, sides }) {
    const geometry = geometryOf(ground.positions, ground.corners);
    geometry.setAttribute("cell", new THREE.BufferAttribute(ground.cells, 2));
    const uniforms = { picture: { value: null }, placing: { value: new THREE.Vector4() } };
    return {
      ground: new THREE.Mesh(geometry, new THREE.ShaderMaterial({ ...GROUND_SHADERS, uniforms })),
      walls: sides.length > 0 ? this.#wallsOf(walls, sides) : null,
    };
  }

  /** @type {(walls: Triangles, sides: number[]) => THREE.Mesh} */
  #wallsOf({ positions, corners }, sides) {
    const geometry = geometryOf(positions, corners);
    const colours = sides.flatMap((side) =>
      new THREE.Color(EARTH).multiplyScalar(WALL_LIGHT[side]).toArray(),
    );
    geometry.setAttribute("color", new THREE.Float32BufferAttribute(colours, 3));
    return new THREE.Mesh(geometry, this.#walls);
  }
}
