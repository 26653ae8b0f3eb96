// What the build puts in front of each script.
// biome-ignore lint/suspicious/noExplicitAny: each script gets its own, from tea_memory's site.
declare const RELEASE: any;
