/** Sends the console's forms to the API, and makes the Copy buttons work. */

import { find, sentence } from "../dom.js";

const failure = find(document, "#failure");

/**
 * A form with `data-reveal` shows that field of the reply in the box after it. Any other reloads the page.
 * @param {HTMLFormElement} form
 */
async function submit(form) {
  const { post, delete: remove, reveal } = form.dataset;
  const response = await fetch(`/api/v1${post ?? remove}`, {
    method: post ? "POST" : "DELETE",
    headers: { "Content-Type": "application/json" },
    body: post && JSON.stringify(Object.fromEntries(new FormData(form))),
  });
  if (!response.ok) {
    failure.textContent = sentence((await response.json()).detail);
    failure.scrollIntoView({ block: "nearest" });
  } else if (reveal && form.nextElementSibling instanceof HTMLElement) {
    const secret = /** @type {HTMLInputElement} */ (find(form.nextElementSibling, "input"));
    secret.value = (await response.json())[reveal];
    form.nextElementSibling.hidden = false;
    secret.select();
  } else {
    location.reload();
  }
}

for (const form of document.forms) {
  if (form.dataset.post || form.dataset.delete) {
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      failure.textContent = "";
      if (!form.dataset.confirm || confirm(form.dataset.confirm)) {
        submit(form).catch(() => {
          failure.textContent = "The server cannot be reached.";
        });
      }
    });
  }
}

for (const box of document.querySelectorAll(".copyable")) {
  const text = /** @type {HTMLInputElement} */ (find(box, "input"));
  const button = find(box, "button");
  // Browsers offer the clipboard only over HTTPS and on localhost.
  button.hidden = !isSecureContext;
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(text.value);
    button.textContent = "Copied";
  });
}
