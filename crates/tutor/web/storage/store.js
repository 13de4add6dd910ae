// One versioned value in the browser's storage. Whatever cannot be read or written is said aloud.

import { button } from '../shell/controls.js';
import { download } from '../shell/dom.js';
import { dismiss, notice } from '../shell/notices.js';

/**
 * @template T
 * @typedef {object} Shape
 * @property {string} name What the player calls it.
 * @property {number} version
 * @property {T} initial
 * @property {(data: any) => boolean} isValid
 * @property {(data: any) => any} [upgrade] Turns data of version 1 into today's.
 */

/**
 * Stored data as today's version has it, or undefined if it is damaged or from a later one.
 * @template T
 * @param {Shape<T>} shape
 * @param {unknown} version
 * @param {any} data
 * @returns {T | undefined}
 */
export function accept({ version: today, upgrade, isValid }, version, data) {
  const current = version === today ? data : version === 1 && data && upgrade?.(data);
  return current && isValid(current) ? current : undefined;
}

/** @template T */
export class Store {
  #key;
  #events = new EventTarget();
  /** Set while storage holds the only copy of something unreadable. */
  #mustNotWrite = false;
  /** What storage held when it was last read or written. @type {string | null} */
  #text = null;

  /**
   * @param {Shape<T>} shape
   * @param {string} [key]
   */
  constructor(shape, key = `kitewing.${shape.name}`) {
    this.shape = shape;
    this.#key = key;
    /** @type {T} */
    this.value = shape.initial;
    this.refresh();
    addEventListener('storage', (event) => event.key === key && this.refresh());
  }

  /** Whether storage holds it. */
  get isStored() {
    return this.#text !== null;
  }

  /** Takes in what another tab has written. */
  refresh() {
    const value = this.#read();
    if (value) this.#show(value);
    return this.value;
  }

  /**
   * Returns whether the value could be stored.
   * @param {T} value
   */
  set(value) {
    const isWritten = this.#write(value);
    this.#show(value);
    return isWritten;
  }

  /** @param {Partial<T>} fields */
  change(fields) {
    this.set({ ...this.refresh(), ...fields });
  }

  remove() {
    if (this.isStored) localStorage.removeItem(this.#key);
    this.#text = null;
  }

  /**
   * Calls back after each change, also one made in another tab.
   * @param {() => unknown} listener
   * @param {AbortSignal} [signal]
   */
  watch(listener, signal) {
    this.#events.addEventListener('change', listener, { signal });
  }

  /** @param {T} value */
  #show(value) {
    this.value = value;
    this.#events.dispatchEvent(new Event('change'));
  }

  /** The stored value, if it is a new one. @returns {T | undefined} */
  #read() {
    let text = null;
    try {
      const known = this.#text;
      text = this.#text = localStorage.getItem(this.#key);
      if (text === null || text === known) return undefined;
      const { version, data } = JSON.parse(text);
      const value = accept(this.shape, version, data);
      if (value) return value;
      this.#setAside(
        text,
        version > this.shape.version ? 'is from a newer version of Kitewing' : 'is damaged',
      );
    } catch {
      // Storage that is switched off is reported at the first write.
      if (text !== null) this.#setAside(text, 'is damaged');
    }
    return undefined;
  }

  /**
   * @param {string} text
   * @param {string} fault
   */
  #setAside(text, fault) {
    const { name } = this.shape;
    try {
      localStorage.setItem(`${this.#key}.unreadable.${Date.now()}`, text);
      this.remove();
    } catch {
      this.#mustNotWrite = true;
    }
    const save = () => {
      download(`kitewing-${name}-unreadable.txt`, new Blob([text]));
      this.#mustNotWrite = false;
    };
    const action = button('Download it', save, { kind: 'small' });
    notice(
      this.#key,
      `What was saved of your ${name} ${fault}. It has been kept, but cannot be used.`,
      action,
    );
  }

  /** @param {T} data */
  #write(data) {
    try {
      if (this.#mustNotWrite) throw new Error('the stored value has no other copy');
      const text = JSON.stringify({ version: this.shape.version, data });
      localStorage.setItem(this.#key, text);
      this.#text = text;
      dismiss(`unsaved-${this.shape.name}`);
      return true;
    } catch {
      const save = async () => (await import('./backup.js')).exportAll();
      const text = `Your ${this.shape.name} cannot be saved: this browser’s storage is full or switched off.`;
      notice(`unsaved-${this.shape.name}`, text, button('Export', save, { kind: 'small' }));
      return false;
    }
  }
}

/**
 * Whether this is a plain object whose values all pass a test.
 * @param {any} data
 * @param {(value: any) => boolean} isValid
 */
export function isRecordOf(data, isValid) {
  return data?.constructor === Object && Object.values(data).every(isValid);
}

/** @param {any} value */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
