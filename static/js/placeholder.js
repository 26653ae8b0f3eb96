// The board that stands in while Python starts: it shows progress and remembers a tap.

// Downloading is most of the wait, and starting Python is the rest.
const DOWNLOAD_PERCENT = 90;

/** Takes over the placeholder in `element`, or adds one made from `html`. */
export function showPlaceholder(element, html) {
  let root = element.querySelector(":scope > .tm-placeholder");
  if (!root) {
    element.insertAdjacentHTML("beforeend", html);
    root = element.lastElementChild;
  }
  const board = root.querySelector(".tm-board");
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
    progress(share) {
      const percent = Math.floor(share * DOWNLOAD_PERCENT);
      if (percent > bar.value) bar.value = percent;
    },
    /** Gives the placeholder another shape: `{cards, tall, wide}`, from `game.sizes.shape`. */
    reshape(shape) {
      const cell = board.firstElementChild;
      board.replaceChildren(...Array.from({ length: shape.cards }, () => cell.cloneNode(true)));
      for (const name of ["cards", "tall", "wide"])
        board.style.setProperty(`--${name}`, shape[name]);
      board.dataset.cards = shape.cards;
    },
    tapped: () => (tapped ? [...board.children].indexOf(tapped) : undefined),
    remove: () => root.remove(),
  };
}
