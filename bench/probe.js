// Runs before each page: clicks Card 1 as soon as there is one, and notes when its name shows.
window.probe = new Promise((resolve) => {
  let shift = 0;
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) shift += entry.value;
  }).observe({ type: "layout-shift", buffered: true });
  const poll = setInterval(() => {
    const card = document.querySelector('button[aria-label="Card 1"]');
    card?.click();
    if (!card?.textContent) return;
    clearInterval(poll);
    const playable = performance.now();
    setTimeout(() => {
      const paint = performance.getEntriesByName("first-contentful-paint")[0].startTime;
      const { responseEnd: downloaded } = performance
        .getEntriesByType("resource")
        .find((entry) => /(\.wasm|pyodide-core\.bin)$/.test(entry.name)) ?? { responseEnd: 0 };
      const early = performance
        .getEntries()
        .filter((entry) => entry.encodedBodySize && entry.startTime < playable);
      const sizes = new Map(early.map((entry) => [entry.name, entry.encodedBodySize]));
      const before = [...sizes.values()].reduce((sum, size) => sum + size, 0);
      resolve({ playable, paint, shift, downloaded, before });
    }, 500);
  }, 10);
});
