// Fetches the land's files, the most urgent first. Each frame says again what it still wants, so
// ground that has gone out of sight is never fetched.

/** One less than a browser's connections to a host, which leaves one for a lesson's pictures. */
const MOST_AT_ONCE = 5;
const RETRY_MS = 2000;
const TIMEOUT_MS = 60_000;

/** @typedef {{name: string, urgency: number, take: (blob: Blob) => Promise<void>}} Wish */

export class Downloads {
  /** @type {Wish[]} */
  #wishes = [];
  /** @type {Set<string>} */
  #fetching = new Set();
  /** @type {Set<string>} */
  #failed = new Set();
  #urlOf;
  #onArrival;

  /**
   * @param {(name: string) => string} urlOf
   * @param {() => void} onArrival called when a file has been taken, or may be tried again
   */
  constructor(urlOf, onArrival) {
    this.#urlOf = urlOf;
    this.#onArrival = onArrival;
  }

  beginFrame() {
    this.#wishes = [];
  }

  /**
   * @param {string} name
   * @param {number} urgency
   * @param {Wish["take"]} take
   */
  want(name, urgency, take) {
    if (!this.#fetching.has(name) && !this.#failed.has(name)) {
      this.#wishes.push({ name, urgency, take });
    }
  }

  endFrame() {
    this.#wishes.sort((a, b) => a.urgency - b.urgency);
    this.#startMore();
  }

  #startMore() {
    while (this.#fetching.size < MOST_AT_ONCE && this.#wishes.length > 0) {
      const wish = /** @type {Wish} */ (this.#wishes.pop());
      this.#wishes = this.#wishes.filter((other) => other.name !== wish.name);
      void this.#fetch(wish);
    }
  }

  /** @param {Wish} wish */
  async #fetch({ name, take }) {
    this.#fetching.add(name);
    try {
      const response = await fetch(this.#urlOf(name), { signal: AbortSignal.timeout(TIMEOUT_MS) });
      if (!response.ok) {
        throw new Error(`The host answered ${response.status}.`);
      }
      await take(await response.blob());
    } catch {
      // The network is down, or the host has moved on to another look.
      this.#failed.add(name);
      setTimeout(() => {
        this.#failed.delete(name);
        this.#onArrival();
      }, RETRY_MS);
    }
    this.#fetching.delete(name);
    this.#startMore();
    this.#onArrival();
  }
}

/**
 * Files of one kind that have arrived. Past a limit, those that were used longest ago go.
 * @template T
 */
export class FileCache {
  /** @type {Map<string, T>} */
  #held = new Map();
  #downloads;
  #most;
  #decode;

  /**
   * @param {Downloads} downloads
   * @param {number} most
   * @param {(blob: Blob) => Promise<T>} decode
   */
  constructor(downloads, most, decode) {
    this.#downloads = downloads;
    this.#most = most;
    this.#decode = decode;
  }

  /**
   * The file, if it is here. If not, and it has any urgency, it is asked for.
   * @param {string} name
   */
  get(name, urgency = 0) {
    const found = this.#held.get(name);
    if (found !== undefined) {
      this.#held.delete(name);
      this.#held.set(name, found);
    } else if (urgency > 0) {
      this.#downloads.want(name, urgency, async (blob) => {
        this.#held.set(name, await this.#decode(blob));
        for (const oldest of [...this.#held.keys()].slice(0, -this.#most)) {
          this.#held.delete(oldest);
        }
      });
    }
    return found;
  }
}
