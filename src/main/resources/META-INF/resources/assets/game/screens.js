/** Each function shows one screen, and resolves with what the player does on it. */

import { find, stamp } from "../dom.js";

/** @import { Assignment, Briefing, Feedback } from "../client.js" */

export const ROUND = 10;

const main = find(document, "main");
const guidelines = /** @type {HTMLDialogElement} */ (find(document, "dialog"));

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof HTMLInputElement;
  if (!(typing || guidelines.open || event.repeat || event.ctrlKey || event.metaKey || event.altKey)) {
    const buttons = [...main.querySelectorAll("button")];
    buttons.find((button) => button.getAttribute("aria-keyshortcuts") === event.key.toUpperCase())?.click();
  }
});

/** @param {HTMLElement} screen */
function show(screen) {
  main.replaceChildren(screen);
  find(screen, "h1").focus();
}

/**
 * @param {HTMLElement} button
 * @returns {Promise<unknown>}
 */
function pressed(button) {
  return new Promise((resolve) => button.addEventListener("click", resolve, { once: true }));
}

/** @param {Briefing} briefing */
export function dressPage(briefing) {
  document.title = briefing.title;
  // The server renders this from Markdown, and escapes any HTML in it.
  find(guidelines, ".prose").innerHTML = briefing.guidelines_html;
  const opener = find(document, "header button");
  opener.hidden = briefing.guidelines_html === "";
  opener.onclick = () => guidelines.showModal();
}

/** @param {number} done answers in this round */
export function showProgress(done) {
  const bar = find(document, ".round");
  bar.hidden = false;
  bar.setAttribute("aria-valuenow", String(done));
  bar.querySelectorAll("span").forEach((segment, index) => {
    segment.classList.toggle("done", index < done);
  });
  find(document, ".brand span").hidden = true;
}

/**
 * @param {Briefing} briefing
 * @returns {Promise<string>} the nickname
 */
export function welcome(briefing) {
  const screen = stamp("welcome", { h1: briefing.title });
  find(screen, ".consent").innerHTML = briefing.consent_html;
  show(screen);
  return new Promise((resolve) => {
    find(screen, "form").addEventListener("submit", (event) => {
      event.preventDefault();
      resolve(/** @type {HTMLInputElement} */ (find(screen, "input")).value);
    });
  });
}

/**
 * @param {Assignment} assignment
 * @returns {Promise<string | null>} the label, or null for a skip
 */
export async function ask({ item, question }) {
  const screen = stamp("task", { h1: question.prompt });
  find(screen, ".item").append(
    ...question.show.map((field) => stamp("field", { dt: field.replaceAll("_", " "), dd: item[field] ?? "" })),
  );
  const choices = question.labels.map(async (label, index) => {
    const { name, gloss } = typeof label === "string" ? { name: label, gloss: "" } : label;
    const key = index < 9 ? String(index + 1) : "";
    const button = stamp("choice", { strong: name, small: gloss, kbd: key });
    button.setAttribute("aria-keyshortcuts", key);
    find(screen, ".choices").append(button);
    await pressed(button);
    button.classList.add("chosen");
    return name;
  });
  show(screen);
  const value = await Promise.race([...choices, pressed(find(screen, ".skip")).then(() => null)]);
  for (const button of screen.querySelectorAll("button")) {
    button.disabled = true;
  }
  return value;
}

/**
 * Takes the place of the choices, so that the item stays in view.
 * @param {Feedback} feedback
 */
export function explain({ correct, accepted, text }) {
  const panel = stamp("feedback", {
    h2: correct ? `✓ Right: ${accepted.join(" or ")}` : `We would say: ${accepted.join(" or ")}`,
    p: text,
  });
  panel.classList.toggle("correct", correct);
  main.querySelector(".skip")?.remove();
  (main.querySelector(".choices") ?? find(main, "button")).replaceWith(panel);
  find(panel, "button").focus();
  return pressed(find(panel, "button"));
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} [action] the label of a button; without one, the promise never settles
 */
export function tell(title, text, action) {
  const screen = stamp("message", { h1: title, p: text, button: action ?? "" });
  const button = find(screen, "button");
  button.hidden = action === undefined;
  show(screen);
  button.focus();
  return pressed(button);
}
