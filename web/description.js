// Mirrors the canvas as text, for screen readers and scripts.
import { element } from './element.js';

/** @typedef {{role: string, label: string, enabled: boolean, focused: boolean, value: number}} Widget */

/** @param {Widget} widget */
function inWords({ role, label, enabled, value }) {
  if (role === 'slider') return `${label}, slider, ${Math.round(value * 100)}%`;
  if (role === 'checkbox') return `${label}, checkbox, ${value ? 'checked' : 'not checked'}`;
  return `${label}, ${role}${enabled ? '' : ', unavailable'}`;
}

/**
 * @param {string} id
 * @param {string[]} lines
 */
function list(id, lines) {
  const items = lines.map((textContent) => Object.assign(document.createElement('li'), { textContent }));
  element(id).replaceChildren(...items);
}

/** @param {string} json as docs/demo.md describes it */
export function showDescription(json) {
  /** @type {{texts: string[], widgets: Widget[]}} */
  const { texts, widgets } = JSON.parse(json);
  element('description').dataset.json = json;
  list('texts', texts);
  list('widgets', widgets.map(inWords));
  const focused = widgets.filter((widget) => widget.focused).map(inWords).join();
  if (element('focus').textContent !== focused) element('focus').textContent = focused;
}
