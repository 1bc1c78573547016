// Describes a screen as a tree, and changes the document to match. Elements that stay keep their focus,
// their finger and their animation. Strings only ever become text, never markup.

/**
 * @typedef {Record<string, any>} Props `key`, `style` as an object, `on...` handlers, and attributes.
 * @typedef {{tag: string, props: Props, children: (Node | string)[]}} Node
 * @typedef {Node | string | false | null | undefined} Child
 */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<ChildNode, {key: string, props: Props}>} */
const made = new WeakMap();

/**
 * @param {string} selector A tag and classes, such as "button.primary". The tag is `div` by default.
 * @param {Props} props
 * @param {...(Child | Child[])} children
 * @returns {Node}
 */
export function h(selector, props = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const states = Object.keys(props.is ?? {}).filter((name) => props.is[name]);
  return {
    tag: tag || "div",
    props: { key: selector, ...props, is: null, class: [...classes, ...states].join(" ") || null },
    children: /** @type {(Node | string)[]} */ (children.flat().filter(Boolean)),
  };
}

/**
 * @param {Element} parent
 * @param {(Node | string)[]} children
 * @param {Element[]} created Gains the elements that are new.
 */
export function patch(parent, children, created = []) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  const keys = children.map((child) => {
    const key = typeof child === "string" ? "" : `${child.tag} ${child.props.key}`;
    counts.set(key, (counts.get(key) ?? 0) + 1);
    return `${key} ${counts.get(key)}`;
  });
  /** @type {Map<string, ChildNode>} */
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = made.get(node)?.key;
    if (key && keys.includes(key)) kept.set(key, node);
    else node.remove();
  }
  children.forEach((child, index) => {
    const node = kept.get(keys[index]) ?? create(parent, child, created);
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    if (typeof child === "string") {
      if (node.nodeValue !== child) node.nodeValue = child;
    } else if (node instanceof HTMLElement || node instanceof SVGElement) {
      update(node, made.get(node)?.props ?? {}, child.props);
      patch(node, child.children, created);
    }
    made.set(node, { key: keys[index], props: typeof child === "string" ? {} : child.props });
  });
  return created;
}

/**
 * @param {Element} parent
 * @param {Node | string} child
 * @param {Element[]} created
 */
function create(parent, child, created) {
  if (typeof child === "string") return document.createTextNode(child);
  const drawn = child.tag === "svg" || parent instanceof SVGElement;
  const element = drawn ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
  created.push(element);
  return element;
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Props} before
 * @param {Props} after
 */
function update(element, before, after) {
  for (const name of Object.keys({ ...before, ...after })) {
    const value = after[name];
    if (name === "key" || value === before[name]) continue;
    if (name === "style") {
      for (const property of Object.keys({ ...before.style, ...value })) {
        const setting = value?.[property];
        if (setting !== before.style?.[property]) element.style.setProperty(property, setting ?? null);
      }
    } else if (name.startsWith("on")) {
      Object.assign(element, { [name]: value ?? null });
    } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
      element.removeAttribute(name);
    } else {
      element.setAttribute(name, String(value));
    }
  }
}
