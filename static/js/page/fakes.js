// Fakes the date and the storage, for the shopkeeper's previews.
import { prefixAt } from "../records/current.js";

const RealDate = Date;

export function fakeDay(day) {
  const shift = new RealDate(`${day}T12:00`) - RealDate.now();
  globalThis.Date = class extends RealDate {
    constructor(...args) {
      super(...(args.length ? args : [RealDate.now() + shift]));
    }
  };
}

export function fakeStorage(records, address) {
  const storage = Object.create({
    getItem: (key) => storage[key] ?? null,
    setItem: (key, text) => Reflect.set(storage, key, text),
    removeItem: (key) => delete storage[key],
  });
  for (const [key, text] of Object.entries(records)) storage[prefixAt(key, address)] = text;
  return storage;
}

export const overrideProperty = (owner, name, value) =>
  Object.defineProperty(owner, name, { value, configurable: true });
