// In a frame, keeps what matters in the part that is on the screen, so the host need not scroll.

const BREATH = 8;

export function keepInView() {
  const { body } = document;
  let seen = { top: 0, bottom: Number.POSITIVE_INFINITY };
  let gap = 0;
  let height = 0;
  let result;
  // The gap is only ever above the screen, and closes as the player scrolls up.
  const setGap = (wanted) => {
    gap = Math.max(0, Math.min(wanted, seen.top));
    body.style.paddingTop = `${gap}px`;
  };

  addEventListener("message", ({ source, data }) => {
    if (source !== parent || !data?.teaMemorySeen) return;
    seen = data.teaMemorySeen;
    body.style.setProperty("--tm-above", `${Number(seen.top)}px`);
    body.style.setProperty("--tm-below", `max(0px, 100% - ${Number(seen.bottom)}px)`);
    setGap(gap);
  });

  const main = document.querySelector("main");
  new ResizeObserver(() => {
    const before = result;
    result = main.querySelector(".tm-won .tm-result");
    if (result && !before) setGap(gap + seen.top + BREATH - result.getBoundingClientRect().top);
    else if (main.offsetHeight < height) setGap(gap + height - main.offsetHeight);
    height = main.offsetHeight;
  }).observe(main);
}
