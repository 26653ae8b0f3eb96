// The records that the game in this window uses.

import { localRecords } from "./local.js";

export let records = localRecords;

/** Returns how the shop's keys begin. One that has no id goes by its game's address. */
export const prefixAt = (prefix, address) => prefix.replace("{address}", () => address);

export function useRecords(other) {
  records = other;
}

/** Reads one of the few records that are needed before Python has started. */
export function peek(key) {
  try {
    const { version, data } = JSON.parse(records.get(key) ?? records.inFrame.get(key));
    return version === 1 ? data : undefined;
  } catch {
    return undefined;
  }
}
