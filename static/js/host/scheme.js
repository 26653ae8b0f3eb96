// Tells whether the page around the game is light or dark.

/** Returns a CSS colour's brightness and opacity, from 0 to 1. A canvas reads any notation. */
function measure(colour) {
  const context = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  context.fillStyle = colour;
  context.fillRect(0, 0, 1, 1);
  const [red, green, blue, alpha] = context.getImageData(0, 0, 1, 1).data;
  return { brightness: (0.3 * red + 0.59 * green + 0.11 * blue) / 255, opacity: alpha / 255 };
}

export const parentOf = (element) => element.parentElement ?? element.getRootNode().host;

function schemeAround(element) {
  for (let part = element; part; part = parentOf(part)) {
    const { backgroundColor, backgroundImage } = getComputedStyle(part);
    const { brightness, opacity } = measure(backgroundColor);
    if (opacity > 0.5) return brightness < 0.5 ? "dark" : "light";
    if (backgroundImage !== "none") break;
  }
  // On a picture or the browser's own background, the text is the best sign.
  return measure(getComputedStyle(element).color).brightness > 0.6 ? "dark" : "light";
}

/** Calls `use` with the scheme now, and whenever the device or the page's own switch changes. */
export function watchScheme(element, use, signal) {
  const update = () => use(schemeAround(element));
  const observer = new MutationObserver(update);
  const outer = [document.documentElement, document.body];
  for (const part of outer) observer.observe(part, { attributes: true });
  signal.addEventListener("abort", () => observer.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", update, { signal });
  const afterFade = ({ target }) => target.contains(element) && update();
  document.addEventListener("transitionend", afterFade, { signal });
  addEventListener("load", update, { signal });
  update();
}
