// Speech in four bits a sample. Adpcm.java describes the format.

export const HERTZ = 16000;
export const FRAME_SAMPLES = 320;
export const FRAME_BYTES = 4 + FRAME_SAMPLES / 2;

/** What each size of code multiplies the step by, in 256ths. */
const GROWTH = [230, 230, 230, 230, 307, 409, 512, 614];
const NEGATIVE = 8;
const OPENING_SAMPLES = 8;

/** @param {number} step */
const limitStep = (step) => Math.max(16, Math.min(24576, step));

/** The sample and the step that encoder and decoder both keep. */
class Predictor {
  /**
   * @param {number} sample
   * @param {number} step
   */
  constructor(sample, step) {
    this.sample = sample;
    this.step = limitStep(step);
  }

  /** @param {number} code */
  apply(code) {
    const size = code & 7;
    const move = ((2 * size + 1) * this.step) >> 3;
    this.sample = Math.max(
      -32768,
      Math.min(32767, this.sample + (code >= NEGATIVE ? -move : move)),
    );
    this.step = limitStep((this.step * GROWTH[size]) >> 8);
    return this.sample;
  }

  /** @param {number} wanted */
  codeFor(wanted) {
    const gap = wanted - this.sample;
    const code =
      Math.min(7, Math.floor((Math.abs(gap) * 4) / this.step)) | (gap < 0 ? NEGATIVE : 0);
    this.apply(code);
    return code;
  }
}

/**
 * Decodes whole frames into samples from -1 to 1.
 * @param {Uint8Array} bytes
 */
export function decode(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const samples = new Float32Array(Math.floor(bytes.length / FRAME_BYTES) * FRAME_SAMPLES);
  for (let start = 0, out = 0; out < samples.length; start += FRAME_BYTES) {
    const predictor = new Predictor(view.getInt16(start), view.getInt16(start + 2));
    for (const codes of bytes.subarray(start + 4, start + FRAME_BYTES)) {
      samples[out++] = predictor.apply(codes >> 4) / 32768;
      samples[out++] = predictor.apply(codes & 15) / 32768;
    }
  }
  return samples;
}

/**
 * Encodes whole frames.
 * @param {Int16Array} samples
 */
export function encode(samples) {
  const bytes = new Uint8Array(Math.floor(samples.length / FRAME_SAMPLES) * FRAME_BYTES);
  const view = new DataView(bytes.buffer);
  for (let start = 0, at = 0; start < bytes.length; start += FRAME_BYTES) {
    let change = 0;
    for (let i = at; i < at + OPENING_SAMPLES; i++) change += Math.abs(samples[i + 1] - samples[i]);
    const predictor = new Predictor(samples[at], Math.floor(change / OPENING_SAMPLES));
    view.setInt16(start, predictor.sample);
    view.setInt16(start + 2, predictor.step);
    for (let i = 4; i < FRAME_BYTES; i++) {
      bytes[start + i] = (predictor.codeFor(samples[at++]) << 4) | predictor.codeFor(samples[at++]);
    }
  }
  return bytes;
}
