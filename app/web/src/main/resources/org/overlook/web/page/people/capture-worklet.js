// Runs on the browser's audio thread. It turns the microphone's sound into packets at 16 kHz.

/**
 * TypeScript's library for pages does not describe a worklet's globals.
 * @typedef {object} WorkletScope
 * @property {number} sampleRate
 * @property {new () => {port: MessagePort}} AudioWorkletProcessor
 * @property {(name: string, processor: unknown) => void} registerProcessor
 */
const scope = /** @type {WorkletScope} */ (/** @type {unknown} */ (globalThis));

const HERTZ = 16000;
/** Three frames of 20 ms. */
const PACKET_SAMPLES = 960;

class Capture extends scope.AudioWorkletProcessor {
  packet = new Int16Array(PACKET_SAMPLES);
  count = 0;
  /** The output sample that is being made: the mean of the input over its time, and how much has come. */
  sum = 0;
  filled = 0;

  /** @param {Float32Array[][]} inputs */
  process(inputs) {
    for (const sample of inputs[0][0] ?? []) {
      let share = HERTZ / scope.sampleRate;
      while (this.filled + share >= 1) {
        share -= 1 - this.filled;
        this.add(this.sum + sample * (1 - this.filled));
        this.sum = 0;
        this.filled = 0;
      }
      this.sum += sample * share;
      this.filled += share;
    }
    return true;
  }

  /** @param {number} sample */
  add(sample) {
    this.packet[this.count++] = Math.max(-1, Math.min(1, sample)) * 32767;
    if (this.count === PACKET_SAMPLES) {
      this.port.postMessage(this.packet);
      this.count = 0;
    }
  }
}

scope.registerProcessor("capture", Capture);

export {};
