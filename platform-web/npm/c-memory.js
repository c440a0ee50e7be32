// C's structs and strings in the module's memory.

/** @typedef {'int' | 'float' | 'double' | 'int64' | 'pointer' | 'text'} FieldType */
/** @typedef {{size: number, fields: {name: string, type: FieldType, offset: number}[]}} Struct */

const FIELD_BYTES = { int: 4, float: 4, double: 8, int64: 8, pointer: 4, text: 4 };

/**
 * Lays fields out as a C compiler does for wasm32.
 * @param {Record<string, FieldType>} types In the order of their declaration.
 * @returns {Struct}
 */
export function struct(types) {
  /** @type {(offset: number, alignment: number) => number} */
  const align = (offset, alignment) => Math.ceil(offset / alignment) * alignment;
  let end = 0;
  const fields = Object.entries(types).map(([name, type]) => {
    const offset = align(end, FIELD_BYTES[type]);
    end = offset + FIELD_BYTES[type];
    return { name, type, offset };
  });
  return { fields, size: align(end, Math.max(...fields.map(({ type }) => FIELD_BYTES[type]))) };
}

/**
 * The decimal that a float stands for: 0.65, not 0.6499999761581421.
 * @param {number} float
 */
function asWritten(float) {
  for (let digits = 1; digits < 9; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return decimal;
  }
  return float;
}

/** What is written lasts until `release`. */
export class CMemory {
  #exports;
  /** @type {number[]} */
  #blocks = [];

  /** @param {{memory: WebAssembly.Memory, malloc(size: number): number, free(address: number): void}} exports */
  constructor(exports) {
    this.#exports = exports;
  }

  get buffer() {
    return this.#exports.memory.buffer;
  }

  /** @param {number} size */
  allocate(size) {
    const address = this.#exports.malloc(size) >>> 0;
    if (address === 0) throw new RangeError('segue: out of memory');
    this.#blocks.push(address);
    return address;
  }

  release() {
    for (const address of this.#blocks.splice(0)) this.#exports.free(address);
  }

  /** @param {unknown} text Null and undefined give a null pointer. */
  writeText(text) {
    if (text == null) return 0;
    const bytes = new TextEncoder().encode(`${String(text)}\0`);
    const address = this.allocate(bytes.length);
    new Uint8Array(this.buffer).set(bytes, address);
    return address;
  }

  /** @param {number} address */
  readText(address) {
    const bytes = new Uint8Array(this.buffer, address >>> 0);
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /**
   * An array of structs. A field that is left out is zero.
   * @param {Struct} layout
   * @param {Record<string, unknown>[]} items
   */
  write({ size, fields }, items) {
    const first = this.allocate(size * items.length);
    items.forEach((item, index) => {
      for (const { name, type, offset } of fields) {
        const value = type === 'text' ? this.writeText(item[name]) : Number(item[name] ?? 0);
        const view = new DataView(this.buffer, first + index * size + offset);
        if (type === 'float') view.setFloat32(0, value, true);
        else if (type === 'double') view.setFloat64(0, value, true);
        else if (type === 'int64') view.setBigInt64(0, BigInt(Number.isFinite(value) ? Math.trunc(value) : 0), true);
        else view.setInt32(0, value, true);
      }
    });
    return first;
  }

  /**
   * @param {Struct} layout
   * @param {number} address
   * @returns {any} An object with the layout's fields.
   */
  read({ fields }, address) {
    const view = new DataView(this.buffer, address >>> 0);
    /** @param {Struct['fields'][number]} field */
    const valueOf = ({ type, offset }) => {
      if (type === 'float') return asWritten(view.getFloat32(offset, true));
      if (type === 'double') return view.getFloat64(offset, true);
      if (type === 'int64') return Number(view.getBigInt64(offset, true));
      return type === 'text' ? this.readText(view.getInt32(offset, true)) : view.getInt32(offset, true);
    };
    return Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  }
}
