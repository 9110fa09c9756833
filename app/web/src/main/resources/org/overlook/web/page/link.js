// The page's way to its seat at the host. It outlives any one socket, and comes back by itself.

import { HostClock } from "./clock.js";
import { SealedSocket } from "./socket.js";
import { ClassStore } from "./storage.js";

const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 2000;
const PROBE_MS = 4000;

/**
 * How the request to join stands. `lost` is the page's own; the rest come from the host.
 * @typedef {object} SeatNews
 * @property {"waiting" | "seated" | "lost" | "refused" | "removed" | "other-class" | "moved" | "ended"} status
 * @property {string} [message]
 * @property {string} [token]
 * @property {string} [permission]
 */

export class Link {
  /** What this student has stored for this class. */
  store = new ClassStore("");
  /** @type {Map<string | number, ((value: any) => void)[]>} */
  #handlers = new Map();
  /** @type {Map<string, unknown>} */
  #states = new Map([["connection", { connected: false }]]);
  /** @type {(() => void)[]} */
  #onConnect = [];
  #clock = new HostClock();
  /** @type {SealedSocket | null} */
  #socket = null;
  /** @type {{ticket: import("./storage.js").Ticket, tell: (news: SeatNews) => void} | null} */
  #joining = null;
  #connected = false;
  #announced = false;
  #permission = "";
  #retryMs = FIRST_RETRY_MS;

  constructor() {
    // The socket of a page that the browser puts away would otherwise seem open to the host.
    addEventListener("pagehide", () => this.#socket?.lose());
  }

  /** Whether what is sent now goes to the seat. The topic `connection` follows it. */
  get connected() {
    return this.#connected;
  }

  /**
   * Hears a topic's states or events, starting at once with its last state.
   * @param {string} topic
   * @param {(value: any) => void} handler
   */
  on(topic, handler) {
    this.#listen(topic, handler);
    if (this.#states.has(topic)) {
      handler(this.#states.get(topic));
    }
  }

  /**
   * @param {number} channel
   * @param {(bytes: Uint8Array) => void} handler
   */
  onBytes(channel, handler) {
    this.#listen(channel, handler);
  }

  /**
   * Runs a handler each time the seat is gained.
   * @param {() => void} handler
   */
  onConnect(handler) {
    this.#onConnect.push(handler);
    if (this.#announced) {
      queueMicrotask(handler);
    }
  }

  /**
   * Sends a message of up to 64 KB, if the page is connected.
   * @param {string} type
   * @param {unknown} [value]
   */
  send(type, value = {}) {
    if (this.#connected) {
      this.#socket?.send(type, value);
    }
  }

  /**
   * @param {number} channel
   * @param {Uint8Array} bytes
   */
  sendBytes(channel, bytes) {
    if (this.#connected) {
      this.#socket?.sendBytes(channel, bytes);
    }
  }

  /**
   * The address of one of the class's files, with this seat's permission to fetch it.
   * @param {string} path
   */
  url(path) {
    return `${path}?seat=${this.#permission}`;
  }

  /**
   * The host's System.nanoTime, in milliseconds.
   * @param {number} [at] a time from performance.now, such as a frame's
   */
  hostNow(at = performance.now()) {
    return this.#clock.at(at);
  }

  /**
   * Asks for a seat, and for the same one again after each break, until the host refuses or
   * {@link stop} is called.
   * @param {import("./storage.js").Ticket} ticket
   * @param {(news: SeatNews) => void} tell
   */
  join(ticket, tell) {
    this.stop();
    this.store = new ClassStore(ticket.code);
    this.#joining = { ticket: { ...ticket }, tell };
    this.#open();
  }

  /** Gives up the seat. */
  leave() {
    this.#socket?.send("leave", {});
    this.stop();
  }

  stop() {
    this.#joining = null;
    this.#socket?.close();
    this.#socket = null;
    this.#setConnected(false);
  }

  /** @type {{label: string, run: () => void}[]} what the student is offered once the class has ended */
  lastOffers = [];

  /** Stops for good. The topic `gone` tells the features, which must then make no more sound. */
  finish() {
    this.stop();
    if (!this.#states.has("gone")) {
      this.#setState("gone", {});
    }
  }

  #open() {
    const openedMs = performance.now();
    this.#socket = new SealedSocket({
      opened: () => {
        this.#clock.reset();
        this.#socket?.send("join", this.#joining?.ticket);
        this.#ping();
      },
      message: ({ state, event, value }) => {
        if (state) {
          this.#setState(state, value);
        } else if (event) {
          this.#hear(event, value);
        }
      },
      bytes: (channel, bytes) => this.#call(channel, bytes),
      // A host that is too busy to beat still answers a ping, and reconnecting would not help it.
      quiet: () => this.#ping(),
      lost: () => {
        // A socket that is lost at once, again and again, must not keep the host busy.
        if (performance.now() - openedMs > LONGEST_RETRY_MS) {
          this.#retryMs = FIRST_RETRY_MS;
        }
        this.#socket = null;
        this.#setConnected(false);
        this.#joining?.tell({ status: "lost" });
        this.#reopen();
      },
    });
  }

  /** Waits until the host answers HTTP, since browsers delay a WebSocket that keeps failing. */
  async #reopen() {
    const joining = this.#joining;
    let answered = false;
    while (joining && joining === this.#joining && !answered) {
      const waitMs = this.#retryMs * (0.5 + Math.random() / 2);
      this.#retryMs = Math.min(2 * this.#retryMs, LONGEST_RETRY_MS);
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      answered = await hostAnswers();
    }
    if (answered && joining === this.#joining) {
      this.#open();
    }
  }

  /**
   * @param {string} event
   * @param {any} value
   */
  #hear(event, value) {
    if (event === "beat") {
      this.#ping();
    } else if (event === "pong") {
      this.#clock.measure(value.sent, value.host, performance.now());
      if (!this.#clock.isSettled) {
        this.#ping();
      }
    } else if (event === "seat") {
      this.#hearOfSeat(value);
    } else {
      this.#call(event, value);
    }
  }

  /** @param {SeatNews} news */
  #hearOfSeat(news) {
    const joining = this.#joining;
    if (joining && news.status === "seated") {
      joining.ticket.token = news.token ?? "";
      this.#permission = news.permission ?? "";
      this.#setConnected(true);
      joining.tell(news);
      this.#announced = true;
      for (const handler of [...this.#onConnect]) {
        guarded(handler);
      }
      return;
    }
    if (news.status !== "waiting") {
      this.stop();
    }
    joining?.tell(news);
  }

  #ping() {
    this.#socket?.send("ping", { sent: performance.now() });
  }

  /** @param {boolean} connected */
  #setConnected(connected) {
    if (connected !== this.#connected) {
      this.#connected = connected;
      this.#announced = false;
      this.#setState("connection", { connected });
    }
  }

  /**
   * @param {string} topic
   * @param {unknown} value
   */
  #setState(topic, value) {
    this.#states.set(topic, value);
    this.#call(topic, value);
  }

  /**
   * @param {string | number} key a topic or a channel
   * @param {(value: any) => void} handler
   */
  #listen(key, handler) {
    this.#handlers.set(key, [...(this.#handlers.get(key) ?? []), handler]);
  }

  /**
   * @param {string | number} key
   * @param {unknown} value
   */
  #call(key, value) {
    for (const handler of this.#handlers.get(key) ?? []) {
      guarded(() => handler(value));
    }
  }
}

export async function hostAnswers() {
  try {
    const signal = AbortSignal.timeout(PROBE_MS);
    return (await fetch("/", { method: "HEAD", cache: "no-store", signal })).ok;
  } catch {
    return false;
  }
}

/**
 * Runs one feature's handler, so that its failure does not keep the others from running.
 * @param {() => void} handler
 */
function guarded(handler) {
  try {
    handler();
  } catch (error) {
    reportError(error);
  }
}
