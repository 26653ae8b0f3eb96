// The game's own page, around the game: its fault message and its offline note.
import { joinHostPage } from "./frame.js";

/** `play` mounts the game, and resolves to whether it is ready for offline play. */
export async function runPage(release, play) {
  const { texts } = release;
  const alert = document.getElementById("tea-memory-fault");
  const messages = alert.parentElement;
  alert.remove();
  try {
    if (parent !== window) joinHostPage(release.embedOrigins);
    const offline = await play();
    if (offline) document.getElementById("tea-memory-offline").textContent = texts.offline_ready;
  } catch (error) {
    console.error(error);
    alert.querySelector("p").textContent = texts[`fault_${error.code}`] ?? texts.fault_start;
    alert.addEventListener("submit", (event) => {
      event.preventDefault();
      location.reload();
    });
    document.documentElement.classList.add("tm-failed");
    messages.append(alert);
  }
}
