// The host's clock, from pings, by the method of the desktop's SharedClock.

const SAMPLES_TO_SETTLE = 6;
const SAMPLES_KEPT = 24;

/** A correction comes this gradually: too slowly to see in the motion being followed. */
const SLEW_RATE = 0.02;
const DRIFT_ALLOWANCE_MS = 20;

export class HostClock {
  /**
   * The time that each leg seemed to take: the offset adds to one, and comes off the other.
   * @type {{out: number, back: number}[]}
   */
  #samples = [];
  #offset = 0;
  #slewFrom = 0;
  #slewSince = 0;

  get isSettled() {
    return this.#samples.length >= SAMPLES_TO_SETTLE;
  }

  /** Forgets the round trips, since the next may be to a host that has restarted. */
  reset() {
    this.#samples = [];
  }

  /**
   * Takes a round trip. All times are in milliseconds.
   * @param {number} sent
   * @param {number} host
   * @param {number} now
   */
  measure(sent, host, now) {
    const sample = { out: host - sent, back: now - host };
    const wasSettled = this.isSettled;
    const before = this.at(now) - now;
    this.#samples = [...this.#samples.slice(1 - SAMPLES_KEPT), sample];
    // The quickest trip each way waited least in queues, even if they are of different pings.
    let out = Math.min(...this.#samples.map((each) => each.out));
    let back = Math.min(...this.#samples.map((each) => each.back));
    if (out + back < -DRIFT_ALLOWANCE_MS) {
      this.#samples = [sample]; // One of the two computers has slept.
      ({ out, back } = sample);
    }
    this.#offset = (out - back) / 2;
    const refuted = Math.abs(before - this.#offset) > Math.max(0, out + back) + DRIFT_ALLOWANCE_MS;
    this.#slewFrom = wasSettled && !refuted ? before : this.#offset;
    this.#slewSince = now;
  }

  /**
   * What the host's clock shows at a time on the page's.
   * @param {number} now
   */
  at(now) {
    const gap = this.#offset - this.#slewFrom;
    const reach = Math.max(0, now - this.#slewSince) * SLEW_RATE;
    return now + this.#slewFrom + Math.sign(gap) * Math.min(Math.abs(gap), reach);
  }
}
