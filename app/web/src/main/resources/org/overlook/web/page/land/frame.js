// What the 3D view and the map are both given to draw.

/**
 * @typedef {object} Frame
 * @property {number} nowMs
 * @property {import("./track.js").View} view
 * @property {import("./ground.js").Look} newest the host's newest look, which may not show yet
 * @property {import("./symbols.js").LaidDrawing} drawing
 * @property {import("./movers.js").Mover[]} people
 * @property {import("./movers.js").Mover[]} boulders
 * @property {string} model the hash of the viewer's own aircraft
 */

export {};
