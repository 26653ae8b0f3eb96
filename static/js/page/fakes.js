// Fakes the date and the storage, for the shopkeeper's previews.
const RealDate = Date;

export function fakeDay(day) {
  const shift = new RealDate(`${day}T12:00`) - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length ? args : [RealDate.now() + shift]));
    }
  };
}

export function fakeStorage(records) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => delete storage[key],
  });
  return Object.assign(storage, records);
}

export const overrideProperty = (owner, name, value) =>
  Object.defineProperty(owner, name, { value, configurable: true });
