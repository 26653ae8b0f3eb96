// Finds the visible part of an element, under a host's sticky header or above its fixed bar.

// An announcement may lie above a sticky header until the page is scrolled.
const HEADER_PROBES_PX = [1, 45, 90, 135];

/** Steps from the screen's `side` past whatever lies over the element there. */
function firstClearPoint(element, side) {
  const box = element.getBoundingClientRect();
  const isTop = side === "top";
  const start = isTop ? Math.max(0, box.top) : Math.min(innerHeight, box.bottom);
  const outer = element.getRootNode().host ?? element;
  let y = start;
  // Anything that covers half the screen is not a bar, and cannot be avoided.
  while (Math.abs(y - start) < innerHeight / 2) {
    const over = document.elementFromPoint(box.left + box.width / 2, y + (isTop ? 1 : -1));
    if (!over || over.contains(outer) || outer.contains(over)) return y;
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

/** Returns the height of the sticky or fixed bar at `y` on the screen, or 0. */
function barHeightAt(y) {
  let part = document.elementFromPoint(innerWidth / 2, y);
  while (part && !["fixed", "sticky"].includes(getComputedStyle(part).position)) {
    part = part.parentElement;
  }
  const height = part?.getBoundingClientRect().height ?? 0;
  return height < innerHeight / 4 ? height : 0;
}

export const headerHeight = () => Math.max(...HEADER_PROBES_PX.map(barHeightAt));

/** Calls `use` with the height between the page's bars, now and when the window changes. */
export function watchVisibleHeight(use, signal) {
  let measuredAt;
  const measure = () => {
    // Unlike innerHeight, this stays the same while a phone's address bar slides away.
    const { clientWidth, clientHeight } = document.documentElement;
    const size = `${clientWidth} ${clientHeight}`;
    if (size === measuredAt) return;
    measuredAt = size;
    use(Math.min(clientHeight, innerHeight) - headerHeight() - barHeightAt(innerHeight - 1));
  };
  addEventListener("resize", measure, { signal });
  measure();
}
