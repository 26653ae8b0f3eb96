// Times each tap on the game's own page, and knows where the cards lie.
window.taps = (() => {
  const cards = () => [...document.querySelectorAll(".tm-card")];
  const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
  const keys = () => Object.keys(localStorage).filter((key) => !key.includes(":best:"));
  const keyOf = (name) => keys().find((key) => key.endsWith(`:${name}`));
  const saved = (name) => JSON.parse(localStorage.getItem(keyOf(name))).data;

  // A message sent from an animation frame arrives once that frame is styled, laid out and painted.
  const painted = () =>
    new Promise((resolve) => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = resolve;
      requestAnimationFrame(() => port2.postMessage(null));
    });

  async function until(isDone) {
    while (!isDone()) await sleep(50);
  }

  let time;
  return {
    /** Waits for the downloads, and then for the warm-up that follows them. */
    async started() {
      await until(() => document.querySelector("footer").textContent);
      await sleep(2000);
    },

    /** Waits until the page is at rest and the control is enabled, and returns its centre. */
    async aim(selector, index) {
      const find = () => document.querySelectorAll(selector)[index];
      await until(() => !find().disabled);
      await painted();
      const moving = document.querySelector("main").getAnimations({ subtree: true });
      await Promise.allSettled(moving.map((animation) => animation.finished));
      find().scrollIntoView({ block: "nearest" });
      await sleep(350); // Any sooner, and the game would take it for a double tap.
      time = new Promise((resolve) => {
        let lifted;
        const once = { capture: true, once: true };
        addEventListener("pointerup", (event) => (lifted = event.timeStamp), once);
        addEventListener(
          "click",
          () => painted().then(() => resolve(performance.now() - lifted)),
          once,
        );
      });
      const { x, y, width, height } = find().getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    },

    /** Milliseconds from lifting the finger to the end of the next frame. */
    time: () => time,

    /** The two positions of each pair, beginning with that of the first card. */
    pairs() {
      const { layout } = saved("game:solo").game;
      const teas = layout.map((card) => card % (layout.length / 2));
      return [...new Set(teas)].map((tea) => [teas.indexOf(tea), teas.lastIndexOf(tea)]);
    },

    turn(positions) {
      const board = cards();
      for (const position of positions) board[position].click();
    },

    /** Simon's sequence, once it is the player's turn. */
    async sequence() {
      await until(() => document.querySelector(".tm-pad:disabled"));
      await until(() => !document.querySelector(".tm-pad:disabled, .pad-lit"));
      return saved("simon").sequence;
    },
  };
})();
