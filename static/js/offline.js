// Sets up the service worker, where the browser and the shop's own worker leave room for it.

const isOurs = (worker, base) => worker?.scriptURL === new URL("sw.js", base).href;

export function isControlled(base) {
  try {
    return isOurs(navigator.serviceWorker.controller, base);
  } catch {
    return false;
  }
}

async function ourRegistration(base) {
  const registration = await navigator.serviceWorker.getRegistration(base);
  if (registration?.scope !== base.href) return undefined;
  const worker = registration.active ?? registration.waiting ?? registration.installing;
  if (worker && !isOurs(worker, base)) {
    throw new Error("Registering would replace the shop's own service worker");
  }
  return registration;
}

/** Asks for a new release at once, so that even a short visit leaves it ready for the next. */
export const lookForUpdate = (base) =>
  ourRegistration(base)
    .then((registration) => registration?.update())
    .catch(() => {});

/** Resolves to whether the game can now be played offline. */
export async function keepOffline(base) {
  try {
    await ourRegistration(base);
    const registration = await navigator.serviceWorker.register(new URL("sw.js", base));
    const worker = registration.active ?? registration.waiting ?? registration.installing;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((wake) => worker.addEventListener("statechange", wake, { once: true }));
    }
    return Boolean(registration.active);
  } catch {
    return false;
  }
}
