// Only in the shopkeeper's preview: another day, or a result screen. RELEASE is put in front.
const scene = RELEASE.scenes[new URLSearchParams(location.search).get("show")];
const day = scene?.day ?? RELEASE.day;

if (day) {
  const Real = Date;
  const shift = new Real(`${day}T12:00`) - Real.now();
  globalThis.Date = class extends Real {
    constructor(...given) {
      super(...(given.length ? given : [Real.now() + shift]));
    }
  };
  // What is won on a pretended day must not stay in this browser's real records.
  const pretended = Object.create({
    getItem: (key) => pretended[key] ?? null,
    setItem: (key, text) => Reflect.set(pretended, key, text),
    removeItem: (key) => delete pretended[key],
  });
  if (!scene && sessionStorage.pretendedDay !== day) sessionStorage.clear();
  if (!scene) sessionStorage.pretendedDay = day;
  const value = scene ? Object.assign(pretended, scene.stored) : sessionStorage;
  Object.defineProperty(globalThis, "localStorage", { value });
}

if (scene) {
  const flip = () => document.querySelectorAll(".tm-card")[scene.last].click();
  addEventListener("tea-memory:ready", () => queueMicrotask(flip), { once: true });
}
