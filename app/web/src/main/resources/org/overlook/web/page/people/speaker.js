import { decode, HERTZ } from "./adpcm.js";
import { JitterBuffer } from "./jitter.js";

/** The events in which a browser lets a page start its sound. */
const GESTURES = ["click", "touchend", "keydown"];

/** Plays the voices that the host sends. It needs nothing that is kept for HTTPS pages. */
export class Speaker {
  /** @type {AudioContext | null} */
  context = null;
  /** @type {Map<number, JitterBuffer>} */
  voices = new Map();

  /** @param {() => void} changed is called when sound becomes possible, or stops being so */
  constructor(changed) {
    this.changed = changed;
    for (const gesture of GESTURES) {
      document.addEventListener(gesture, () => this.wake(), { capture: true, passive: true });
    }
    if (navigator.userActivation?.hasBeenActive) this.wake();
  }

  canPlay() {
    return this.context?.state === "running";
  }

  /** Cuts off what is still to be played, for good. */
  close() {
    void this.context?.close();
  }

  wake() {
    if (!this.context) {
      // At the voices' own rate, packets join exactly and are resampled as one stream.
      this.context = new AudioContext({ sampleRate: HERTZ });
      this.context.onstatechange = this.changed;
    }
    if (!this.canPlay()) this.context.resume().then(this.changed, this.changed);
  }

  /** @param {Uint8Array} packet a voice's number in 16 bits, and then frames */
  play(packet) {
    const samples = decode(packet.subarray(2));
    if (!this.context || !this.canPlay() || samples.length === 0) return;
    const voice = (packet[0] << 8) | packet[1];
    const jitter = this.voices.get(voice) ?? new JitterBuffer();
    this.voices.set(voice, jitter);
    const start = jitter.place(samples.length / HERTZ, this.context.currentTime);
    if (start === null) return;
    const buffer = this.context.createBuffer(1, samples.length, HERTZ);
    buffer.getChannelData(0).set(samples);
    const source = new AudioBufferSourceNode(this.context, { buffer });
    source.connect(this.context.destination);
    source.start(Math.round(start * HERTZ) / HERTZ);
  }
}
