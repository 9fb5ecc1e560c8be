// Building blocks for every front end. Text is only ever added as text, never parsed as markup.

/**
 * @typedef {Node | string | false | null | undefined} Child
 * @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes
 *   A function listens to the event that its name gives after "on". False and null leave the attribute out.
 */

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag | `${Tag}.${string}`} tag With any classes, as in "p.note.small".
 * @param {[(Attributes | Child | Child[])?, ...(Child | Child[])[]]} parts Any attributes, then the children.
 */
export function element(tag, ...parts) {
  const [kind, ...classes] = tag.split(".");
  const made = document.createElement(/** @type {Tag} */ (kind));
  const attributes = /** @type {Attributes} */ (parts[0]?.constructor === Object ? parts.shift() : {});
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) made.toggleAttribute(name, value);
    else if (value !== null && value !== undefined) made.setAttribute(name, String(value));
  }
  if (classes.length) made.classList.add(...classes);
  return fill(made, .../** @type {Child[]} */ (parts));
}

/** Replaces its children. @template {Element} E @param {E} parent @param {...(Child | Child[])} children */
export function fill(parent, ...children) {
  parent.replaceChildren(...children.flat().flatMap((child) => child || []));
  return parent;
}

/** A screen reader repeats a status whenever it is written. @param {Node} node @param {string} text */
export function say(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** The attribute of a button that is meant to be pressed in quick succession. See presses.js. */
export const REPEATS = { "data-repeats": true };
/** The attribute of the button that leads on. */
export const PRIMARY = { class: "button primary" };

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes) =>
  element("button", { type: "button", class: "button", onclick, ...attributes }, label);

/** @param {keyof typeof ICONS} name @param {string} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const iconButton = (name, label, onclick, attributes) =>
  button(icon(name), onclick, { class: "icon-button", "aria-label": label, title: label, ...attributes });

/** A labelled switch, for Settings. @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function switchRow(label, checked, change) {
  const input = element("input", { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  return element("label.switch-row", label, input);
}

/** A row of buttons, of which one is chosen. @param {string} label @param {[value: string, label: Child | Child[]][]} options @param {string} chosen @param {(value: string) => void} choose */
export function choices(label, options, chosen, choose) {
  const group = element("div.choices", { role: "group", "aria-label": label });
  for (const [value, text] of options) {
    const attributes = { class: null, value, "data-key": `${label} ${value}` };
    group.append(button(text, () => showChosen(group, value) && choose(value), attributes));
  }
  return showChosen(group, chosen);
}

/** @param {HTMLElement} group From `choices`. @param {string} [value] */
export function showChosen(group, value) {
  for (const option of group.querySelectorAll("button")) option.ariaPressed = String(option.value === value);
  return group;
}

/** Adds an SVG element. @param {Node | null} parent @param {string} tag @param {Record<string, string | number>} attributes */
export function shape(parent, tag, attributes = {}) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  parent?.appendChild(made);
  return made;
}

/** @param {string} className @param {string} viewBox @param {string[]} outlines */
export function drawing(className, viewBox, ...outlines) {
  const svg = shape(null, "svg", { class: className, viewBox, "aria-hidden": "true" });
  for (const d of outlines) shape(svg, "path", { d });
  return svg;
}

const CIRCLE = "M12 3a9 9 0 1 0 .01 0z";
const ICONS = {
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  close: "M6 6l12 12M18 6L6 18",
  help: `${CIRCLE}M9.4 9.6a2.6 2.6 0 1 1 3.9 2.2c-.9.5-1.3 1-1.3 1.9M12 16.8v.01`,
  settings: "M4 7h9m4 0h3M4 17h3m4 0h9M15 4.5v5M9 14.5v5",
  undo: "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10",
  redo: "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14",
  hint: "M9.5 17c0-3-3.5-3.5-3.5-8a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8zM10 20.5h4",
  check: `${CIRCLE}M8 12.3l2.8 2.8L16 9.5`,
  tick: "M5 12.5l4.5 4.5L19 7.5",
  more: "M5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M19 11.3a.7.7 0 1 0 .01 0",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  restart: "M4.5 4.5v5h5M5 9.5a7.7 7.7 0 1 1-.4 4.5",
  clear: "M20 19.5H8.5L4 15 14.5 4.5 20.5 10.5l-9 9M9 10l6 6",
  pan: "M12 3v18M3 12h18M9.5 5.5L12 3l2.5 2.5M9.5 18.5L12 21l2.5-2.5M5.5 9.5L3 12l2.5 2.5M18.5 9.5L21 12l-2.5 2.5",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  link: "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  chart: "M6 20v-7M12 20V5M18 20V9",
  podium: "M3 20v-8h6V5h6v10h6v5zM9 12v8M15 15v5",
  warning: "M12 4l9 16H3zM12 10v4.5M12 17.3v.01",
  compass: `${CIRCLE}M16 8l-2.4 5.6L8 16l2.4-5.6zM12 1.5V4M12 20v2.5M1.5 12H4M20 12h2.5`,
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) => drawing("icon", "0 0 24 24", ICONS[name]);
