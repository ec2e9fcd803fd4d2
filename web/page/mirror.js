// A copy of the screen in front as real elements, for a screen reader, and a real field for typing in any language.

import { say, setLanguage } from "./words.js";

/** @typedef {import("./quintet.js").Quintet} Quintet */

/**
 * @typedef {object} Item
 * @property {string} label
 * @property {string} value
 * @property {"button" | "switch" | "choice" | "slider"} kind
 * @property {boolean} [isOn]
 * @property {boolean} [isDisabled]
 * @property {[number, number, number]} [range] a slider's number, its least and its most
 */

/**
 * @typedef {object} Screen
 * @property {string} name
 * @property {string} language
 * @property {string} title
 * @property {string[]} lines
 * @property {Item[]} items
 * @property {number | null} focused
 * @property {boolean} hasExit
 * @property {string} news the notices, and the story
 * @property {{ text: string, place: [number, number, number, number] } | null} field
 */

const INTERVAL_MS = 120;

const mirror = /** @type {HTMLElement} */ (document.querySelector("#mirror"));
const [heading, lines, controls] = /** @type {HTMLElement[]} */ ([...mirror.children]);
const news = /** @type {HTMLElement} */ (document.querySelector("#news"));
const field = /** @type {HTMLInputElement} */ (document.querySelector("#field"));
const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));

/**
 * Setting the same text again would have it read out again.
 * @param {Element} element
 * @param {string} text
 */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {Item} item */
const inWords = (item) => [item.label, item.value].filter(Boolean).join(", ");

/**
 * @param {HTMLElement} button
 * @param {Item} item
 */
function describe(button, item) {
  const isPlain = item.kind === "button" || item.kind === "choice";
  const [now, min, max] = item.range?.map(String) ?? [null, null, null];
  setText(button, isPlain ? inWords(item) : item.label);
  Object.assign(button, {
    role: isPlain ? "button" : item.kind,
    ariaLabel: item.range ? item.label : null,
    ariaDisabled: item.isDisabled ? "true" : null,
    ariaChecked: item.kind === "switch" ? String(item.isOn) : null,
    ariaPressed: item.kind === "choice" ? String(item.isOn) : null,
    ariaValueNow: now,
    ariaValueMin: min,
    ariaValueMax: max,
    ariaValueText: item.range ? item.value : null,
  });
}

/**
 * Changes the elements that are there, so that the screen reader keeps its place.
 * @param {Screen} screen
 */
function showItems(screen) {
  /** @type {Item[]} */
  const items = screen.hasExit ? [...screen.items, { label: say("hint-back"), value: "", kind: "button" }] : screen.items;
  while (controls.children.length > items.length) controls.lastElementChild?.remove();
  while (controls.children.length < items.length) controls.append(document.createElement("button"));
  items.forEach((item, index) => describe(/** @type {HTMLElement} */ (controls.children[index]), item));
}

/**
 * @param {Screen} screen
 * @param {boolean} isComposing
 */
function showField(screen, isComposing) {
  const isNew = field.hidden;
  if (!screen.field) {
    if (document.activeElement === field) canvas.focus();
    field.hidden = true;
    return;
  }
  const [left, top, width, height] = screen.field.place.map((length) => `${length}px`);
  Object.assign(field.style, { left, top, width, height });
  field.hidden = false;
  field.ariaLabel = screen.title;
  if (!isComposing && field.value !== screen.field.text) field.value = screen.field.text;
  if (isNew) {
    field.focus();
    field.select();
  }
}

/** @param {Quintet} quintet */
export function mirrorScreens(quintet) {
  /** @type {Screen | undefined} */
  let shown;
  let shownJson = "";
  let isComposing = false;

  function update() {
    const json = quintet.describe();
    if (!json || json === shownJson) return;
    const screen = /** @type {Screen} */ (JSON.parse(json));
    const isReadingMirror = mirror.contains(document.activeElement);
    const isNew = screen.name !== shown?.name || screen.title !== shown.title;
    setLanguage(screen.language);
    setText(heading, screen.title);
    setText(lines, screen.lines.join("\n"));
    showItems(screen);
    if (isReadingMirror && isNew) (screen.title ? heading : canvas).focus();
    showField(screen, isComposing);
    // Somebody who uses the game's own keys hears where they have moved to.
    const focused = isReadingMirror || screen.focused === null ? [] : [inWords(screen.items[screen.focused])];
    const arrival = isNew && !isReadingMirror ? [screen.title, ...screen.lines] : [];
    setText(news, [screen.news, ...arrival, ...focused].join("\n"));
    shown = screen;
    shownJson = json;
  }

  const indexOf = (/** @type {Event} */ event) => [...controls.children].indexOf(/** @type {Element} */ (event.target));
  controls.addEventListener("click", (event) => {
    if (indexOf(event) === shown?.items.length) quintet.exit();
    else quintet.activate(indexOf(event));
    update();
  });
  controls.addEventListener("keydown", (event) => {
    if (event.key === "Escape") quintet.exit();
    if (event.key.startsWith("Arrow")) quintet.adjust(indexOf(event), ["ArrowRight", "ArrowUp"].includes(event.key));
    update();
  });

  field.addEventListener("compositionstart", () => (isComposing = true));
  field.addEventListener("compositionend", () => (isComposing = false));
  field.addEventListener("input", () => quintet.set_text(field.value, false));
  field.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    if (event.key === "Enter") quintet.set_text(field.value, true);
    if (event.key === "Escape") quintet.exit();
    update();
  });
  setInterval(() => {
    if (!quintet.panic()) update();
  }, INTERVAL_MS);
  update();
}
