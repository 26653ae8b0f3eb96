// Keeps the result and the dialogs in a frame's visible part, so the host need not scroll.

const MARGIN_PX = 8;

export function keepInView() {
  const { body } = document;
  let visible = { top: 0, bottom: Number.POSITIVE_INFINITY };
  let gap = 0;
  let height = 0;
  let result;
  // The gap is only ever above the screen, and closes as the player scrolls up.
  const setGap = (wanted) => {
    gap = Math.max(0, Math.min(wanted, visible.top));
    body.style.paddingTop = `${gap}px`;
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !data?.teaMemorySeen) return;
    visible = data.teaMemorySeen;
    body.style.setProperty("--tm-above", `${Number(visible.top)}px`);
    body.style.setProperty("--tm-below", `max(0px, 100% - ${Number(visible.bottom)}px)`);
    setGap(gap);
  });

  const main = document.querySelector("main");
  new ResizeObserver(() => {
    const before = result;
    result = main.querySelector(".tm-won .tm-result");
    if (result && !before)
      setGap(gap + visible.top + MARGIN_PX - result.getBoundingClientRect().top);
    else if (main.offsetHeight < height) setGap(gap + height - main.offsetHeight);
    height = main.offsetHeight;
  }).observe(main);
}
