// The game's own page, around the game: its placeholder's size, its fault message, its offline note.
import { joinHostPage } from "./frame.js";

/** The board that is likely to come: Simon's pads, or the size that the game last left word of. */
function comingShape({ games }) {
  const asked = new URLSearchParams(location.search).get("game");
  if ((games.includes(asked) ? asked : games[0]) === "simon") return { cards: 4, tall: 2, wide: 2 };
  try {
    const { version, data } = JSON.parse(localStorage.getItem("tea-memory:shape"));
    const sound = [data.cards, data.tall, data.wide].every((n) => Number.isInteger(n) && n > 1);
    return version === 1 && sound && data.cards <= 400 ? data : undefined;
  } catch {
    return undefined;
  }
}

/** `play` mounts the game, and resolves to whether it is ready for offline play. */
export async function runPage(release, play) {
  const { texts } = release;
  const alert = document.getElementById("tea-memory-fault");
  const messages = alert.parentElement;
  alert.remove();
  try {
    if (parent !== window) joinHostPage(release.embedOrigins);
    const shape = comingShape(release);
    const offline = await play((placeholder) => shape && placeholder.reshape(shape));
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
