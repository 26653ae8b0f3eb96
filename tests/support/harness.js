// The tests put this into a page. It has a fake clock, a listener count, and ways to mount and play.
window.harness ??= (() => {
  const timers = new Map();
  let now = 0;
  let nextId = 1e6;
  const add = (callback, delay, repeats) => {
    timers.set(++nextId, { callback, delay, repeats, due: now + (delay ?? 0) });
    return nextId;
  };
  const listeners = new Set();

  const events = [];
  for (const name of ["ready", "start", "win", "reward", "used", "click", "error"]) {
    addEventListener(`tea-memory:${name}`, (event) => events.push([name, event.detail]));
  }

  return {
    events,
    games: [],
    // WebKit's driver puts its own two-minute script timeout on the page's clock.
    pending: () => [...timers.values()].filter((timer) => timer.delay !== 120_000).length,
    listeners: () => listeners.size,

    fakeClock() {
      const realClear = clearTimeout.bind(window);
      window.realTimeout ??= setTimeout.bind(window); // for axe-core
      window.setTimeout = (callback, delay) => add(callback, delay, false);
      window.setInterval = (callback, delay) => add(callback, delay, true);
      window.clearTimeout = window.clearInterval = (id) => timers.delete(id) || realClear(id);
      performance.now = () => now;
    },

    tick(milliseconds) {
      const end = now + milliseconds;
      for (;;) {
        const [id, timer] = [...timers].sort((a, b) => a[1].due - b[1].due)[0] ?? [];
        if (!timer || timer.due > end) break;
        now = timer.due;
        if (timer.repeats) timer.due += timer.delay;
        else timers.delete(id);
        timer.callback();
      }
      now = end;
    },

    /** Plays to the end, waiting out each miss and each of the computer's turns. */
    playToTheEnd({ remembers }) {
      const cards = [...document.querySelectorAll("button.tm-card")];
      const outcome = document.querySelector('p[aria-live="polite"]');
      const seen = new Map();
      const turn = (card) => {
        card.click();
        if (remembers) seen.set(card, card.textContent);
      };
      for (let step = 0; !outcome.textContent; step++) {
        if (step > 20_000) throw Error("The game does not end");
        const enabled = cards.filter((card) => !card.disabled);
        if (!enabled.length) {
          this.tick(1000);
          continue;
        }
        const first = enabled.find((card) => !seen.has(card)) ?? enabled[0];
        turn(first);
        const others = enabled.filter((card) => !card.disabled);
        const twin = others.find((card) => seen.get(card) === first.textContent);
        const second = twin ?? others.find((card) => !seen.has(card)) ?? others[0];
        if (second) turn(second);
      }
    },

    /** A test's separate clicks come far quicker than a player's, and are no double taps. */
    spaceOutClicks() {
      let last = 0;
      const timeStamp = { get: () => (last += 1000.5), configurable: true };
      for (const kind of ["mousedown", "click"]) {
        const space = (event) =>
          event.sourceCapabilities?.firesTouchEvents ||
          Object.defineProperty(event, "timeStamp", timeStamp);
        addEventListener(kind, space, true);
      }
    },

    countListeners() {
      // In Firefox, a driver's script has a global object that is not the window.
      const { addEventListener: on, removeEventListener: off } = EventTarget.prototype;
      EventTarget.prototype.addEventListener = function (type, listener, options) {
        if (!(this instanceof AbortSignal)) listeners.add(listener); // Those go with their signal.
        if (options?.signal) on.call(options.signal, "abort", () => listeners.delete(listener));
        on.call(this === globalThis ? window : this, type, listener, options);
      };
      EventTarget.prototype.removeEventListener = function (type, listener, options) {
        listeners.delete(listener);
        off.call(this === globalThis ? window : this, type, listener, options);
      };
    },

    setHidden(hidden) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },

    async mount(options) {
      const loader = new URL(this.loader ?? "memory-game.js", location.href);
      const { default: MemoryGame } = await import(loader);
      const element = document.createElement("div");
      document.querySelector("main").append(element);
      const handle = await MemoryGame(element, options);
      this.games.push(handle);
      return handle;
    },

    /** Makes `mount` use the shop that is now served at `base`, on the page's one interpreter. */
    useShop(base) {
      this.loader = `${base}memory-game.js?${++nextId}`;
      // A service worker would update the cache at `base` while the next test reads it.
      navigator.serviceWorker.register = () => Promise.reject(Error("Refused by the tests"));
    },

    /** Removes what the loader at `base` left in the page, so that another can be served there. */
    forgetShop(base) {
      const { shops } = window[Symbol.for("tea-memory")];
      const { styles, started } = shops[base] ?? {};
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((each) => each !== styles);
      if (started) started.shop.json = {}; // Or it would go on asking for its offers.
      delete shops[base];
      delete this.loader;
      delete navigator.serviceWorker.register;
    },

    unmountAll() {
      for (const game of this.games.splice(0)) game.unmount();
      document.querySelector("main").replaceChildren();
    },

    /** Resolves to the last line's value. Pyodide's runPython needs the deferred runtime. */
    async python(code) {
      const interpreter = await window[Symbol.for("tea-memory")].interpreter;
      const builtins = interpreter.pyimport("builtins");
      const names = interpreter.pyimport("__main__").__dict__;
      const lastLine = code.lastIndexOf("\n") + 1;
      builtins.exec(code.slice(0, lastLine), names);
      return builtins.eval(code.slice(lastLine), names);
    },
  };
})();
harness.spaced ??= harness.spaceOutClicks() ?? true;
