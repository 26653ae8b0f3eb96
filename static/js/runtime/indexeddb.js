// This is an in-memory IndexedDB, downloaded only where the real one is blocked.
export { indexedDB as default } from "fake-indexeddb";
