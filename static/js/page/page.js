// Runs the game's own page around the game: its language, error message and offline note.

import { joinHostPage } from "../host/frame.js";
import { markOwnPage } from "../records/in-host-page.js";
import { chooseLanguage } from "../release/language.js";
import { reloadWhenReachable } from "./retry.js";

export const SCHEMES = ["light", "dark", "auto"];

export const isCounter = () => Boolean(document.querySelector('link[href="counter.webmanifest"]'));

/** Translates the page, which is built in the shop's first language. */
export function translatePage({ languages }, lang) {
  const texts = languages[lang];
  Object.assign(document.documentElement, { lang, dir: texts.dir });
  document.title = texts.title;
  document.querySelector("h1").textContent = texts.title;
  const offline = document.getElementById("tea-memory-offline");
  if (offline.textContent) offline.textContent = texts.offline_ready;
}

/** `play` mounts the game, and resolves to whether it is ready for offline play. */
export async function runPage(release, wasOfflineReady, play) {
  const query = new URLSearchParams(location.search);
  const language = () => chooseLanguage(release, query.get("lang"), query.get("host-lang"));
  const texts = () => release.languages[document.documentElement.lang];
  translatePage(release, language());
  const theme = SCHEMES.find((each) => each === query.get("theme"));
  for (const part of theme ? document.querySelectorAll("[data-scheme]") : []) {
    part.dataset.scheme = theme;
  }
  const alert = document.getElementById("tea-memory-fault");
  const messages = alert.parentElement;
  alert.remove();
  document.getElementById("tea-memory-offline").classList.toggle("tm-told", wasOfflineReady);
  try {
    if (parent === window) markOwnPage();
    else await joinHostPage(release.embedOrigins);
    const offline = await play({ lang: language() });
    if (offline) document.getElementById("tea-memory-offline").textContent = texts().offline_ready;
  } catch (error) {
    console.error(error);
    alert.querySelector("p").textContent = texts()[`fault_${error.code}`] ?? texts().fault_start;
    alert.querySelector("button").textContent = texts().try_again;
    // This listens for "click", since a sandbox may forbid "submit".
    alert.querySelector("button").addEventListener("click", (event) => {
      event.preventDefault();
      reloadWhenReachable();
    });
    document.documentElement.classList.add("tm-failed");
    messages.append(alert);
  }
}
