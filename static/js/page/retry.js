// Reloads the page for the button "Try again".

/** Reloading with no connection would put the browser's own error page in place of ours. */
export async function reloadWhenReachable() {
  try {
    // Offline, the service worker answers this if it can answer the reload.
    await fetch(location.href, { cache: "no-store", mode: "no-cors" });
    location.reload();
  } catch {
    addEventListener("online", reloadWhenReachable, { once: true });
  }
}
