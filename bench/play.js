// Plays in a started page, and times it.
window.bench = (() => {
  const mount = async (options) => {
    const { default: MemoryGame } = await import("./memory-game.js");
    return MemoryGame(document.querySelector("main"), options);
  };
  const names = (pairs) => Array.from({ length: pairs }, (_, n) => `Tea ${n}`);
  const inOrder = (pairs) => ({ cards: names(pairs), shuffle: (cards) => cards });
  const cards = () => [...document.querySelectorAll(".tm-card")];
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const python = () => window[Symbol.for("tea-memory")].interpreter;

  return {
    /** The slowest of the master's decisions at 12x12, in a game against itself. */
    async slowestDecision() {
      return (await python()).runPython(`
import random, time
from game import MemoryGame
from game.pairs.computer import Computer
game, master, times = MemoryGame([str(n) for n in range(72)]), Computer("master", 144, random), []
while not game.won:
    start = time.perf_counter()
    position = master.choose()
    times.append(time.perf_counter() - start)
    game.flip(position)
    master.see(position, game.layout[position])
    game.flip_back()
max(times) * 1000`);
    },

    async memoryAfter(games) {
      for (let played = 0; played < games; played++) {
        const game = await mount(inOrder(6));
        const board = cards();
        for (let first = 0; first < 6; first++) for (const n of [0, 6]) board[first + n].click();
        game.unmount();
        if (played % 20 === 0) await frame();
      }
      const interpreter = await python();
      const objects = interpreter.runPython("import gc; gc.collect(); len(gc.get_objects())");
      return { objects, wasm: interpreter._module.HEAPU8.length };
    },
  };
})();
