// Modules that the site's build makes: see scripts/cards.ts and scripts/threads.ts.

declare module "virtual:cards" {
  export const CARDS: readonly (import("./home/draw-cards.tsx").Card & { picture(): Promise<{ default: string }> })[];
}

declare module "*?thread" {
  const url: string;
  export default url;
}
