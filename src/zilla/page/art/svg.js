/** Small builders for the SVG elements that the drawings are assembled from. */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/** @typedef {Record<string, string>} Attributes */

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Element[]} [children]
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svgElement(tag, attributes, children = []) {
  const element = document.createElementNS(SVG_NAMESPACE, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * A reference to a drawing in the sprite files.
 * @param {string} name The drawing's id without its "art-" prefix.
 * @param {Attributes} [attributes]
 * @returns {SVGUseElement}
 */
export function sprite(name, attributes = {}) {
  return svgElement("use", { href: `#art-${name}`, ...attributes });
}

/**
 * A decorative picture: the page gives it a size and a text alternative.
 * @param {string} viewBox
 * @param {Element[]} children
 * @returns {SVGSVGElement}
 */
export function picture(viewBox, children) {
  return svgElement("svg", { viewBox, "aria-hidden": "true" }, children);
}
