// Finds the visible part of an element, under a host's sticky header or above its fixed bar.

/** Steps from the screen's `side` past whatever lies over the element there. */
function firstClearPoint(element, side) {
  const box = element.getBoundingClientRect();
  const isTop = side === "top";
  const start = isTop ? Math.max(0, box.top) : Math.min(innerHeight, box.bottom);
  let y = start;
  // Anything that covers half the screen is not a bar, and cannot be avoided.
  while (Math.abs(y - start) < innerHeight / 2) {
    const over = document.elementFromPoint(box.left + box.width / 2, y + (isTop ? 1 : -1));
    if (!over || over.contains(element)) return y;
    const bar = over.getBoundingClientRect();
    y = isTop ? Math.max(bar.bottom, y + 1) : Math.min(bar.top, y - 1);
  }
  return start;
}

/** Returns pixels from the element's top. A `bottom` past its end means that its end is in view. */
export function visiblePartOf(element) {
  const box = element.getBoundingClientRect();
  const bottom = firstClearPoint(element, "bottom");
  return {
    top: firstClearPoint(element, "top") - box.top,
    bottom: (bottom < box.bottom ? bottom : innerHeight) - box.top,
  };
}
