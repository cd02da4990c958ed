export * from "./api-types.js";

/** `left` fires when the player goes to another page. */
export type OpenPage = (
  root: HTMLElement,
  params: URLSearchParams,
  left: AbortSignal,
) => Promise<void>;
export type Point = [number, number];
export type Tone = "good" | "bad" | "even";
