// DOM utilities. Text from the user is only ever inserted as text, never as markup.

/** @param {string} selector */
export const one = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
/** @param {string} selector */
export const all = (selector) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);
/** @param {string} selector */
export const input = (selector) => /** @type {HTMLInputElement} */ (one(selector));
/** @param {string} selector */
export const select = (selector) => /** @type {HTMLSelectElement} */ (one(selector));

/** @param {string} tag */
export function element(tag, text = "") {
  return Object.assign(document.createElement(tag), { textContent: text });
}

/** @type {(tag: string, attributes?: Record<string, string | number>, text?: string) => SVGElement} */
export function svg(tag, attributes = {}, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, `${value}`);
  node.textContent = text;
  return node;
}

/** @type {Map<string, unknown[]>} */
const rendered = new Map();

/**
 * Tell whether a part of the page must be rendered again, because one of its inputs has changed.
 * @param {string} part
 * @param {unknown[]} inputs
 */
export function isStale(part, ...inputs) {
  const last = rendered.get(part);
  rendered.set(part, inputs);
  return !last || inputs.some((each, number) => each !== last[number]);
}
