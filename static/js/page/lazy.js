// Waiting for an element to be scrolled to. Not loading="lazy", which starts thousands of pixels early.

export const whenNearTheScreen = (element) =>
  new Promise((resolve) => {
    const look = (entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve(undefined);
    };
    new IntersectionObserver(look, { rootMargin: "300px" }).observe(element);
  });
