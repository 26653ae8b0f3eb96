// Times the editor from inside its page.
window.probe = {
  longest: 0,

  async until(condition) {
    while (!condition()) await new Promise((wake) => setTimeout(wake, 4));
    return performance.now();
  },

  ready: () => probe.until(() => document.querySelector("[data-place=name] input")),

  idle: () =>
    probe.until(
      () =>
        document.body.dataset.route === location.hash &&
        !document.querySelector("[data-busy=true]"),
    ),

  async timed(place, words, isShown) {
    await probe.idle();
    const input = document.querySelector(`[data-place=${place}] input`);
    const began = performance.now();
    input.value = words;
    input.dispatchEvent(new Event("input"));
    return (await probe.until(isShown)) - began;
  },

  async problem(number) {
    const shown = () => document.querySelector("[data-place=name] .problem");
    const took = await probe.timed("name", `Far too long ${number}`.repeat(20), shown);
    await probe.timed("name", "Leaf", () => !shown());
    return took;
  },

  preview(number) {
    const name = `Shop ${number}`;
    const heading = () => document.querySelector("iframe").contentDocument.querySelector("h1");
    return probe.timed("name", name, () => heading()?.textContent === name);
  },

  /** A message sent from an animation frame arrives once that frame is painted. */
  painted: () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      requestAnimationFrame(() => port2.postMessage(null));
    }),

  /** Notes the time from each key in the focused field to the end of the next frame. */
  timeKeys() {
    probe.keys = [];
    document.activeElement.onkeydown = ({ timeStamp }) => {
      probe.keys.push(probe.painted().then((now) => now - timeStamp));
    };
  },

  keyTimes: () => Promise.all(probe.keys),

  /** Notes the longest time for which the page did not answer. */
  watch() {
    let last = performance.now();
    setInterval(() => {
      probe.longest = Math.max(probe.longest, performance.now() - last);
      last = performance.now();
    }, 20);
  },
};
