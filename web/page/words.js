// The page's own words, in the player's language. They come from the program's .ftl files.

import build from "./build.js";

/** The key under which the program's language is kept for the next visit. */
const STORED_LANGUAGE = "quintet-language";

/** @param {string} tag */
const withoutRegion = (tag) => tag.split("-")[0].toLowerCase();

/** @param {readonly string[]} wanted */
function closest(wanted) {
  const tags = Object.keys(build.words);
  return wanted.flatMap((tag) => tags.filter((known) => withoutRegion(known) === withoutRegion(tag)))[0] ?? "en";
}

function storedLanguage() {
  try {
    return localStorage.getItem(STORED_LANGUAGE) ?? "";
  } catch {
    return "";
  }
}

document.documentElement.lang = closest([storedLanguage(), ...navigator.languages]);

/** @param {string} tag the language that the program is in */
export function setLanguage(tag) {
  if (tag === document.documentElement.lang) return;
  document.documentElement.lang = tag;
  try {
    localStorage.setItem(STORED_LANGUAGE, tag);
  } catch {
    // The next visit then begins in the system's language, until the program has read its settings.
  }
}

/**
 * The text of a message.
 * @param {string} id
 * @param {Record<string, string>} [values] those of its variables
 */
export function say(id, values = {}) {
  const text = build.words[closest([document.documentElement.lang])][id];
  return text.replace(/\{\$(\w+)\}/g, (_, name) => values[name]);
}
