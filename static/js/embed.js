// Puts the game in a frame, in place of its own <script> tag. The build puts RELEASE in front.
// @ts-check

import { answerEditor } from "./host/address.js";
import { mayEmbed } from "./host/events.js";
import { embed, showRefusal } from "./host/tag.js";

// Speed-up plug-ins copy this script elsewhere, or combine it with others.
const script = /** @type {HTMLScriptElement} */ (
  document.currentScript ?? document.querySelector("script[data-game]")
);
const isRenamed = !/\/embed\.js($|\?)/.test(script.src);
const address =
  script.dataset.game?.replace(/(\/index\.html|\/)?$/, "/") ?? (isRenamed && RELEASE.url);
const game = new URL("./", new URL(address || script.src, document.baseURI));
const isAllowed = mayEmbed(origin, RELEASE.origins, game.origin);

// Turbo and its like restore a copy of the page on Back. A custom element starts again by itself.
class Game extends HTMLElement {
  connectedCallback() {
    this.removal = new AbortController();
    embed(this, RELEASE, this.removal.signal);
  }

  disconnectedCallback() {
    this.removal?.abort();
  }
}

function start() {
  const element = document.createElement(isAllowed ? RELEASE.element : "div");
  const { mode = "", lang = "", theme = "" } = script.dataset;
  Object.assign(element.dataset, { game, mode, lang, theme });
  // Site builders may move a script into the head, where nothing would show.
  if (document.body.contains(script)) script.replaceWith(element);
  else document.body.append(element);
  if (!isAllowed) showRefusal(element, RELEASE);
  answerEditor(game.href, isAllowed);
}

if (!customElements.get(RELEASE.element)) customElements.define(RELEASE.element, Game);
// A refusal is an event, and the page's listeners may come after this tag.
if (document.readyState === "loading" && !(document.body && isAllowed)) {
  addEventListener("DOMContentLoaded", start);
} else start();
