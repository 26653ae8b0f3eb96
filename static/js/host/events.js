// The events that a host page hears, and the check on which pages may be hosts.
// @ts-check

/** @typedef {import("../../memory-game").Details} Details */

/** @type {(keyof Details)[]} */
export const EVENTS = ["ready", "start", "win", "reward", "used", "click", "error"];

/** @type {<Name extends keyof Details>(on: EventTarget, name: Name, detail: Details[Name]) => void} */
export const emit = (element, name, detail) =>
  element.dispatchEvent(
    new CustomEvent(`tea-memory:${name}`, { detail, bubbles: true, composed: true }),
  );

/** Whether `origin` may embed the game. `allowed` is the shop's list, or null for any origin. */
export const mayEmbed = (origin, allowed, own) =>
  !allowed || origin === own || allowed.includes(origin);
