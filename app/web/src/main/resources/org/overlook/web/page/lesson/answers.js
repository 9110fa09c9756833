// Keeps each answer in the browser's storage until the host says that it is on the instructor's disk.

import { ANSWERS } from "../storage.js";

/** @typedef {import("../land/scene.js").MapPoint} MapPoint */
/** @typedef {{text: string, points: MapPoint[], heights: number[]}} Answer */
/** @typedef {Answer & {question: string, tag: string}} TaggedAnswer */
/** @typedef {{relay: string, answers: Record<string, {tag: string, kept: boolean}>, closing: string[]}} Receipts */

export const LONGEST_TEXT = 4000;
export const MOST_POINTS = 200;
/** While someone types or draws, their answer is sent this often. */
const SEND_EVERY_MS = 250;

export class AnswerKeeper {
  /**
   * What was entered on this page, by question. It is newer than the host's copy, and keeps the
   * spaces and the text past the limit, which the host drops.
   * @type {Map<string, TaggedAnswer>}
   */
  entered = new Map();
  /** @type {Set<string>} the questions whose answers are not yet safe */
  unkept = new Set();
  /** @type {Map<string, string>} the tag last sent for each question, on this connection */
  sent = new Map();
  /** @type {Map<string, string>} why the host refused a question's last answer */
  refusals = new Map();
  /** @type {Set<string>} the questions whose close this page has confirmed */
  confirmed = new Set();
  /** @type {Receipts | null} */
  receipts = null;
  resting = 0;

  /**
   * @param {import("../main.js").Page["link"]} link
   * @param {() => void} onChange
   */
  constructor(link, onChange) {
    this.link = link;
    this.onChange = onChange;
    const stored = link.store.get(ANSWERS);
    for (const answer of Array.isArray(stored) ? stored : []) {
      this.entered.set(answer.question, answer);
      this.unkept.add(answer.question);
    }
  }

  listen() {
    this.link.on("lesson/receipts", (receipts) => this.takeReceipts(receipts));
    this.link.on("lesson/refused", ({ question, tag, error }) => {
      if (this.entered.get(question)?.tag === tag) {
        this.entered.delete(question);
        this.unkept.delete(question);
        this.refusals.set(question, error);
        this.save();
      }
    });
    this.link.onConnect(() => {
      this.sent.clear();
      this.sendUnsent();
      this.confirmCloses();
    });
  }

  /**
   * Call it at each change, even in mid-word.
   * @param {string} question
   * @param {Partial<Answer>} answer
   */
  give(question, answer) {
    if (!this.confirmed.has(question)) {
      const tag = crypto.getRandomValues(new Uint32Array(2)).join("-");
      this.entered.set(question, { text: "", points: [], heights: [], ...answer, question, tag });
      this.unkept.add(question);
      this.refusals.delete(question);
      this.save();
      this.sendSoon();
    }
  }

  save() {
    this.link.store.set(
      ANSWERS,
      [...this.unkept].map((question) => this.entered.get(question)),
    );
    this.onChange();
  }

  sendSoon() {
    if (!this.resting && this.sendUnsent()) {
      this.resting = window.setTimeout(() => {
        this.resting = 0;
        this.sendSoon();
      }, SEND_EVERY_MS);
    }
  }

  /** Sends the answers that have changed, and says whether there were any. */
  sendUnsent() {
    const unsent = [...this.unkept].filter(
      (question) => this.sent.get(question) !== this.entered.get(question)?.tag,
    );
    for (const question of unsent) {
      this.send(question);
    }
    return unsent.length > 0;
  }

  /** @param {string} question */
  send(question) {
    const answer = this.entered.get(question);
    if (answer && this.unkept.has(question)) {
      this.sent.set(question, answer.tag);
      this.link.send("lesson/answer", {
        ...answer,
        text: answer.text.trim().slice(0, LONGEST_TEXT),
      });
    }
  }

  /** @param {Receipts} receipts */
  takeReceipts(receipts) {
    if (receipts.relay !== this.receipts?.relay) {
      this.sent.clear();
    }
    this.receipts = receipts;
    for (const [question, { tag, kept }] of Object.entries(receipts.answers)) {
      const own = this.entered.get(question)?.tag === tag;
      if (own && kept) {
        this.unkept.delete(question);
      } else if (!own && !this.unkept.has(question)) {
        // The student has answered since, from another page.
        this.entered.delete(question);
      }
    }
    this.sendSoon();
    this.confirmCloses();
    this.save();
  }

  /** The host holds a question's truth back until the page has sent its last answer and said so. */
  confirmCloses() {
    for (const question of this.receipts?.closing ?? []) {
      this.confirmed.add(question);
      this.send(question);
      this.link.send("lesson/confirm", { question, relay: this.receipts?.relay });
    }
  }
}
