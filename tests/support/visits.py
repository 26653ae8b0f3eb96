"""A customer's visits to a site, and what they cost."""

from tests.support.weights import compressed

REFRESH = """const [{ started }] = Object.values(window[Symbol.for("tea-memory")].shops);
    await started.shop.refreshOffers(document.documentElement.lang)"""


def visit_once(page, host, path=""):
    page.open(host.base + path)
    page.wait_until_kept_offline()


def update(page):
    """Makes the browser look for a release, and returns the new service worker's state."""
    return page.run("""
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker.state === "installing")
          await new Promise((wake) => worker.addEventListener("statechange", wake));
        return worker.state;""")


def weight(host):
    return sum(len(compressed(path, body)) for path, body in host.sent)
