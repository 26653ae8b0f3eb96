// The types of memory-game.js. docs/embedding.md, in Tea Memory's source, says what each means.

export type Mode = "solo" | "daily" | "two" | "computer";

export interface Options {
  /** 1 to 200 names, of up to 80 characters. Any two equal names pair. */
  cards?: readonly string[];
  /** Is given the list twice over, and returns the same cards in the order to lay them out. */
  shuffle?: (cards: string[]) => readonly string[];
  /** Milliseconds that a miss shows, from 0 to 60000. */
  delay?: number;
  mode?: Mode;
  level?: "easy" | "hard" | "master";
  /** One of the shop's languages. */
  lang?: string;
  /** "auto" follows the device. Without it, the shop's own setting holds. */
  theme?: "light" | "dark" | "auto";
  /** Download nothing more until the element is within 300 pixels of the screen. */
  lazy?: boolean;
}

export interface Game {
  unmount(): void;
}

/** The `detail` of each event, by its name after "tea-memory:". */
export interface Details {
  ready: Record<string, never>;
  start: { mode: Mode; pairs: number } | { mode: "simon"; pairs?: undefined };
  win: { mode: Mode; moves: number; seconds: number; pairs: number };
  reward: { kind: "win" | "stamps"; message: string; code: string; link: string };
  used: Details["reward"];
  click: { what: "tea" | "reward" | "signup"; name: string; link: string };
  error: { message: string };
}

export type Events = {
  [Name in keyof Details as `tea-memory:${Name}`]: CustomEvent<Details[Name]>;
};

declare global {
  interface GlobalEventHandlersEventMap extends Events {}
}

/** Replaces the element's content with the game. Rejects on bad input or a failed start. */
export default function MemoryGame(element: Element, options?: Options): Promise<Game>;
