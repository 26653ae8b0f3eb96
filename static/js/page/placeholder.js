// The placeholder board shows progress while Python starts, and remembers a tap.
// @ts-check
import { peek } from "../records/current.js";
import { reloadWhenReachable } from "./retry.js";

// Downloading is most of the wait, and starting Python fills the end of the bar.
const DOWNLOAD_PERCENT = 90;
const MOST_CARDS = 400;

/**
 * Returns the expected board, as `{cards, tall, wide}`, if it is not the shop's default.
 * @param {import("../../memory-game").Options} options
 */
export function expectedShape({ cards, shuffle, mode }, { games, columns, prefix }, isPage) {
  const shapeFor = (pairs) => {
    const [tall, wide] = columns[pairs - 1] ?? [];
    return { cards: 2 * pairs, tall, wide };
  };
  if (cards || shuffle) return Array.isArray(cards) ? shapeFor(cards.length) : undefined;
  const asked = isPage && new URLSearchParams(location.search).get("game");
  const game = games.includes(asked) ? asked : games[0];
  if (!mode && game === "simon") return shapeFor(2);
  return peek(`${prefix}shape`);
}

function reshape(board, shape) {
  const names = ["cards", "tall", "wide"];
  if (!names.every((name) => Number.isInteger(shape[name]) && shape[name] > 1)) return;
  if (shape.cards > MOST_CARDS) return;
  const cell = board.firstElementChild;
  board.replaceChildren(...Array.from({ length: shape.cards }, () => cell.cloneNode(true)));
  for (const name of names) board.style.setProperty(`--${name}`, shape[name]);
}

/** Takes over the placeholder in `element`, or adds one from the release. */
export function showPlaceholder(element, release, shape, lang) {
  const { placeholder: html, languages, looks } = release;
  const texts = languages[lang];
  let root = element.querySelector(":scope > .tm-placeholder");
  if (!root) {
    element.insertAdjacentHTML("beforeend", html);
    root = element.lastElementChild;
  }
  Object.assign(root, { lang, dir: texts.dir });
  const today = new Date().toLocaleDateString("sv"); // Swedish writes a day as YYYY-MM-DD.
  root.dataset.look = looks.find(([first, last]) => first <= today && today <= last)?.[2] ?? "";
  root.querySelector(".tm-progress").firstChild.data = texts.loading;
  const board = root.querySelector(".tm-board");
  // A host's policy may forbid style attributes in markup, and still allows this.
  if (board.dataset.style) board.style.cssText = board.dataset.style;
  if (shape) reshape(board, shape);
  const bar = root.querySelector("progress");
  let tapped;
  board.addEventListener("click", ({ target }) => {
    const cell = target.closest(".tm-cell");
    if (!cell) return;
    tapped?.classList.remove("tm-tapped");
    tapped = cell;
    cell.classList.add("tm-tapped");
  });
  return {
    progress(fraction) {
      const percent = Math.floor(fraction * DOWNLOAD_PERCENT);
      if (percent > bar.value) bar.value = percent;
    },
    tapped: () => (tapped ? [...board.children].indexOf(tapped) : undefined),
    root,
    remove: () => root.remove(),
  };
}

/** Builds the screen for a game whose Python has stopped. The save is intact, so it can reload. */
export function errorScreen(element, texts, error) {
  const make = (tag, fields) => Object.assign(document.createElement(tag), fields);
  const retry = make("button", { className: "tm-button tm-primary", textContent: texts.try_again });
  Object.assign(retry, { type: "button", onclick: reloadWhenReachable });
  const note = make("p", { role: "alert", textContent: texts[`fault_${error.code}`] });
  const root = element.querySelector(".tea-memory")?.cloneNode() ?? make("div");
  root.classList.add("tm-stopped");
  root.append(note, retry);
  return root;
}
