// The ground, the block's sides and the water as three.js meshes.

import * as THREE from "three";
import { plinthOf, TOP_GREY } from "./plinth.js";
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

/**
 * The haze is the host's Haze. `eye` is the eye's place and its height above the highest ground;
 * `haze` is the distance at which haze starts, its depth, and 1 or 0 to turn it on or off.
 */
const GROUND_SHADERS = {
  vertexShader: `
    attribute vec2 cell;
    uniform vec4 placing;
    uniform vec3 eye;
    uniform vec2 reach;
    uniform vec3 haze;
    varying vec2 place;
    varying float hazeShare;
    void main() {
      float depths = max(0.0, (length(vec3(position.xy - eye.xy, eye.z)) - haze.x) / haze.y - 0.55);
      vec2 outwards = abs(position.xy) / reach;
      float atEdge = clamp(1.0 - (1.0 - max(outwards.x, outwards.y)) / 0.25, 0.0, 1.0);
      float amongHills = max(0.0, 1.0 - 2.0 * haze.x / haze.y);
      float fade = atEdge * atEdge * amongHills * (1.0 - exp(-5.0 * depths));
      float air = 0.55 * (0.6 + 0.4 * amongHills) * (1.0 - exp(-1.4 * depths));
      hazeShare = haze.z * mix(air, 0.92, fade);
      place = (cell - placing.xy) * placing.zw + ${GUTTER};
      gl_Position = projectionMatrix * (modelViewMatrix * vec4(position, 1.0));
    }`,
  fragmentShader: `
    uniform sampler2D picture;
    uniform vec3 air;
    varying vec2 place;
    varying float hazeShare;
    void main() {
      gl_FragColor = vec4(mix(texture2D(picture, place).rgb, air, hazeShare), 1.0);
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
  #insides = new THREE.MeshBasicMaterial({ side: THREE.BackSide });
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
  #haze = {
    eye: { value: new THREE.Vector3() },
    haze: { value: new THREE.Vector3() },
    reach: { value: new THREE.Vector2() },
    air: { value: new THREE.Color() },
  };
  #plinth;
  #facts;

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
    this.#facts = facts;
    this.#haze.reach.value.set(facts.reach.east, facts.reach.north);
    this.#plinth = plinthOf(facts);
  }

  /**
   * @param {import("./renderer.js").GroundInSight} ground
   * @param {THREE.Color} tint the light's, which dims what the host does not paint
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
    if (pieces.length > 0) {
      const { slab, shadow } = this.#plinth;
      slab.position.z = shape.base;
      shadow.position.z = shape.base;
      slab.material.color.copy(tint).lerp(new THREE.Color(), 0.15);
      shown.push(slab, shadow);
    }
    this.#setHaze(lens, shape.highest, look);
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
    this.#walls.color.copy(tint).lerp(new THREE.Color(), 0.15);
    // A hole shows the inside of the block, all in the plinth's grey, and never the sky.
    this.#insides.visible = shape.holes;
    this.#insides.color.set(TOP_GREY).multiply(this.#walls.color);
    this.#water.color.set(WATER).multiply(tint);
    this.#chunks.trim(pieces.length + MOST_SPARE);
    this.#textures.trim(pieces.length + MOST_SPARE);
    this.#sheets.trim(1);
  }

  /** @type {(lens: import("./lens.js").Lens, top: number, look: import("./ground.js").Look) => void} */
  #setHaze({ eye: [east, north, up], stretch }, top, { hazy, sky }) {
    const { reach, spanMetres } = this.#facts;
    const above = Math.max(0, up - top) * stretch;
    const gaps = [Math.abs(east) - reach.east, Math.abs(north) - reach.north, above];
    const nearest = Math.hypot(...gaps.map((gap) => Math.max(0, gap)));
    this.#haze.eye.value.set(east, north, above);
    this.#haze.haze.value.set(nearest, Math.max(7000, 0.55 * spanMetres), hazy ? 1 : 0);
    this.#haze.air.value.set(sky.haze);
  }

  /** @param {ChunkMesh} mesh */
  #chunkOf({ ground, walls, sides }) {
    const geometry = geometryOf(ground.positions, ground.corners);
    geometry.setAttribute("cell", new THREE.BufferAttribute(ground.cells, 2));
    const uniforms = {
      ...this.#haze,
      picture: { value: null },
      placing: { value: new THREE.Vector4() },
    };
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
    return new THREE.Mesh(geometry, this.#walls).add(new THREE.Mesh(geometry, this.#insides));
  }
}
