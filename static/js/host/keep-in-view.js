// Keeps the result in the game's visible part, so that the page around it need not scroll.

const MARGIN_PX = 8;

/**
 * Opens a gap above `content` when a win or a shorter screen would be out of sight.
 * `hiddenHeight` says how much is above the screen. Call the result when that changes.
 */
export function keepInView(content, hiddenHeight, signal) {
  let gap = 0;
  let height = 0;
  let result;
  // The gap is only ever above the screen, and closes as the player scrolls up.
  const setGap = (wanted) => {
    gap = wanted > 0 ? Math.max(0, Math.min(wanted, hiddenHeight())) : 0;
    content.style.paddingTop = gap ? `${gap}px` : "";
  };
  const observer = new ResizeObserver(([{ contentRect }]) => {
    const before = result;
    result = content.querySelector(".tm-won .tm-result");
    if (result && !before) {
      const offset = result.getBoundingClientRect().top - content.getBoundingClientRect().top;
      setGap(gap + hiddenHeight() + MARGIN_PX - offset);
    } else if (contentRect.height < height) setGap(gap + height - contentRect.height);
    height = contentRect.height;
  });
  observer.observe(content);
  signal?.addEventListener("abort", () => observer.disconnect());
  return () => setGap(gap);
}
