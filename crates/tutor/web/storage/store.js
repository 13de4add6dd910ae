// One versioned value in the browser's storage. Whatever cannot be read or written is said aloud.

import { button } from '../shell/controls.js';
import { download } from '../shell/dom.js';
import { dismiss, notice } from '../shell/notices.js';

export const VERSION = 1;

/**
 * @template T
 * @typedef {object} Shape
 * @property {string} name
 * @property {T} initial
 * @property {(data: any) => boolean} isValid
 * @property {(own: T, imported: T) => T} merge
 */

/** @template T */
export class Store {
  #key;
  #events = new EventTarget();
  /** Set while storage holds the only copy of something unreadable. */
  #mustNotWrite = false;

  /** @param {Shape<T>} shape */
  constructor(shape) {
    this.shape = shape;
    this.#key = `kitewing.${shape.name}`;
    /** @type {T} */
    this.value = this.#read() ?? shape.initial;
    addEventListener('storage', (event) => {
      if (event.key === this.#key) this.#show(this.#read() ?? this.value);
    });
  }

  /** @param {T} value */
  set(value) {
    this.#write(value);
    this.#show(value);
  }

  /** @param {Partial<T>} fields */
  change(fields) {
    this.set({ ...this.value, ...fields });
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

  /** @returns {T | undefined} */
  #read() {
    let text = null;
    try {
      text = localStorage.getItem(this.#key);
      if (text === null) return undefined;
      const { version, data } = JSON.parse(text);
      if (version === VERSION && this.shape.isValid(data)) return data;
      this.#setAside(text, version > VERSION ? 'is from a newer version of Kitewing' : 'is damaged');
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
      localStorage.removeItem(this.#key);
    } catch {
      this.#mustNotWrite = true;
    }
    const save = () => {
      download(`kitewing-${name}-unreadable.txt`, new Blob([text]));
      this.#mustNotWrite = false;
    };
    const action = button('Download it', save, { kind: 'small' });
    notice(name, `What was saved of your ${name} ${fault}. It has been kept, but cannot be used.`, action);
  }

  /** @param {T} data */
  #write(data) {
    try {
      if (this.#mustNotWrite) throw new Error('the stored value has no other copy');
      localStorage.setItem(this.#key, JSON.stringify({ version: VERSION, data }));
      dismiss(`unsaved-${this.shape.name}`);
    } catch {
      const save = async () => (await import('./backup.js')).exportAll();
      const text = `Your ${this.shape.name} cannot be saved: this browser’s storage is full or switched off.`;
      notice(`unsaved-${this.shape.name}`, text, button('Export', save, { kind: 'small' }));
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
