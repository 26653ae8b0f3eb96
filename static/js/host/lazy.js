// Waits until an element is scrolled to. loading="lazy" would start thousands of pixels early.

export const whenNearTheScreen = (element) =>
  new Promise((resolve) => {
    const onIntersection = (entries, observer) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve(undefined);
    };
    new IntersectionObserver(onIntersection, { rootMargin: "300px" }).observe(element);
  });
