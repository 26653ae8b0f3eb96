// Waiting for an element to be scrolled to. Not loading="lazy", which starts thousands of pixels early.

export const whenNearTheScreen = (element) =>
  new Promise((resolve) => {
    const onIntersection = (entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve(undefined);
    };
    new IntersectionObserver(onIntersection, { rootMargin: "300px" }).observe(element);
  });
