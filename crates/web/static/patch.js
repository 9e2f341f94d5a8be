// Changes an element's contents to some HTML, and touches only what differs. An element that stays
// keeps its focus, its selection and its running animations.

const template = document.createElement("template");

/**
 * @param {Element} parent
 * @param {string} html
 */
export function patch(parent, html) {
  template.innerHTML = html;
  patchChildren(parent, template.content);
}

/** @param {Node} node */
function keyOf(node) {
  const key = node instanceof Element ? (node.getAttribute("data-key") ?? node.classList[0]) : "";
  return `${node.nodeName} ${key}`;
}

/**
 * No node is ever moved, since that would restart its animation.
 * @param {Element} parent
 * @param {Node} wanted
 */
function patchChildren(parent, wanted) {
  const old = Array.from(parent.childNodes);
  for (const node of Array.from(wanted.childNodes)) {
    const key = keyOf(node);
    const skipped = old.splice(0, old.findIndex((it) => keyOf(it) === key) + 1);
    const kept = skipped.pop();
    for (const it of skipped) it.remove();
    if (kept) patchNode(kept, node);
    else parent.insertBefore(node, old[0] ?? null);
  }
  for (const it of old) it.remove();
}

/**
 * @param {Node} node
 * @param {Node} wanted
 */
function patchNode(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (!(node instanceof Element && wanted instanceof Element)) return void (node.nodeValue = wanted.nodeValue);
  for (const name of node.getAttributeNames()) if (!wanted.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of wanted.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  patchChildren(node, wanted);
  // Once a field has been used, its attribute no longer sets its value.
  const value = wanted.getAttribute("value");
  if (value !== null && "value" in node && String(node.value) !== value) node.value = value;
}
