// Reads the host's PackedFile: a JSON header and then whole numbers, all deflated.

export class PackedFile {
  #bytes;
  #at = 0;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.#bytes = bytes;
    this.header = JSON.parse(new TextDecoder().decode(this.bytes()));
  }

  /** @param {Blob} blob */
  static async read(blob) {
    const stream = blob.stream().pipeThrough(new DecompressionStream("deflate"));
    return new PackedFile(new Uint8Array(await new Response(stream).arrayBuffer()));
  }

  number() {
    let code = 0;
    for (let weight = 1; ; weight *= 128) {
      if (this.#at >= this.#bytes.length) {
        throw new Error("A file of the ground is cut short.");
      }
      const byte = this.#bytes[this.#at++];
      code += (byte & 127) * weight;
      if (byte < 128) {
        return code % 2 ? -(code + 1) / 2 : code / 2;
      }
    }
  }

  bytes() {
    const count = this.number();
    this.#at += count;
    return this.#bytes.subarray(this.#at - count, this.#at);
  }
}
