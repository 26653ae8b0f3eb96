// Makes the shopkeeper's preview show another day, or a result. The build puts RELEASE in front.
import { fakeDay, fakeStorage, overrideProperty } from "./fakes.js";

const scene = RELEASE.scenes[new URLSearchParams(location.search).get("show")];
const day = scene?.day ?? RELEASE.day;

if (day) {
  fakeDay(day);
  // What is won on a fake day must not stay in this browser's real records.
  if (!scene && sessionStorage.pretendedDay !== day) sessionStorage.clear();
  if (!scene) sessionStorage.pretendedDay = day;
  overrideProperty(
    globalThis,
    "localStorage",
    scene ? fakeStorage(scene.stored, new URL("./", location.href).href) : sessionStorage,
  );
}

if (scene) {
  const flip = () => document.querySelectorAll(".tm-card")[scene.last].click();
  addEventListener("tea-memory:ready", () => queueMicrotask(flip), { once: true });
}
