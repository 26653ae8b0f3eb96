// For the shopkeeper's previews: another day, and storage that is not this browser's.
const Real = Date;

export function pretendDay(day) {
  const shift = new Real(`${day}T12:00`) - Real.now();
  globalThis.Date = class extends Real {
    constructor(...given) {
      super(...(given.length ? given : [Real.now() + shift]));
    }
  };
}

export function storageOf(records) {
  const pretended = Object.create({
    getItem: (key) => pretended[key] ?? null,
    setItem: (key, text) => Reflect.set(pretended, key, text),
    removeItem: (key) => delete pretended[key],
  });
  return Object.assign(pretended, records);
}

export const replace = (owner, name, value) =>
  Object.defineProperty(owner, name, { value, configurable: true });
