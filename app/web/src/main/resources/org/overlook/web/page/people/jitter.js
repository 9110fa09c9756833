// Times are in seconds, on the clock of the sound card.

const LEAST_DELAY = 0.12;
const MOST_DELAY = 0.4;
/** Each time that the sound runs out in mid-talk, the delay grows by this much. */
const GROWTH = 0.04;
/** A gap that is longer than this is a pause in the talk, and not a late packet. */
const PAUSE = 0.3;
/** A packet cannot be started at less notice than this. */
const NOTICE = 0.005;
/** After a stall, speech that would wait longer than this is dropped. */
const MOST_WAITING = 0.8;
/** How long the queue must have been longer than it need be before a packet is dropped. */
const PATIENCE = 1;

/** Chooses when each packet of one voice plays, so that uneven arrivals join without gaps. */
export class JitterBuffer {
  delay = LEAST_DELAY;
  end = Number.NEGATIVE_INFINITY;
  /** When the queue was last no longer than the delay. */
  shortAt = 0;

  /**
   * When to start a packet that has just come, or null to drop it and so catch up.
   * @param {number} length
   * @param {number} now
   */
  place(length, now) {
    const waiting = this.end - now;
    if (waiting < NOTICE) {
      const change = waiting > -PAUSE ? GROWTH : -GROWTH / 2;
      this.delay = Math.max(LEAST_DELAY, Math.min(MOST_DELAY, this.delay + change));
      this.end = now + this.delay;
    }
    if (waiting < this.delay + length) {
      this.shortAt = now;
    } else if (waiting > MOST_WAITING || now - this.shortAt > PATIENCE) {
      this.shortAt = now;
      return null;
    }
    const start = this.end;
    this.end += length;
    return start;
  }
}
