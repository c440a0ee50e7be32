/** @param {string} id of an element in index.html */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
