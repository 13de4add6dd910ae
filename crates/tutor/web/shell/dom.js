// Builds elements. Strings always become text, never markup.

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[]} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * An HTML element. An attribute that is a function, such as `onclick`, becomes a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * An SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function s(tag, attributes = {}, ...children) {
  const node = document.createElementNS('http://www.w3.org/2000/svg', tag);
  return fill(assign(node, attributes), ...children);
}

/**
 * Sets attributes. False leaves one out, except that ARIA spells it.
 * @template {Element} T
 * @param {T} node
 * @param {Attributes} attributes
 */
export function assign(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === 'function') node.addEventListener(name.slice(2), value);
    else if (typeof value === 'boolean' && !name.startsWith('aria-')) node.toggleAttribute(name, value);
    else if (value === null || value === undefined) node.removeAttribute(name);
    else node.setAttribute(name, String(value));
  }
  return node;
}

/**
 * Replaces an element's children, leaving out false, null and undefined.
 * @template {Element} T
 * @param {T} node
 * @param {...Child} children
 */
export function fill(node, ...children) {
  const present = children.flat().filter((child) => child || child === 0);
  node.replaceChildren(...present.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/**
 * An element that `index.html` is known to have.
 * @param {string} selector
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Adds a stylesheet, and waits for it.
 * @param {URL} url
 * @returns {Promise<unknown>}
 */
export function loadStyles(url) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`cannot load ${url.pathname}`));
    document.head.append(h('link', { rel: 'stylesheet', href: url.href, onload, onerror }));
  });
}

/**
 * Offers a file to save.
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  h('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
