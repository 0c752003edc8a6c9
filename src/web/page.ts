import type { ComponentType } from "react";

/** A page with an address of its own. Each file in the pages folder lists some as `pages`. */
export interface PageEntry {
  /** A wouter pattern, such as `/rules/:id?`. */
  readonly path: string;
  /** Usually `lazy(() => import(…))`. It reads its parameters with wouter's `useParams`. */
  readonly Page: ComponentType;
  /** Puts it in the masthead and on the first screen, in rising order of `rank`. */
  readonly menu?: { readonly to: string; readonly title: string; readonly blurb: string; readonly rank: number };
}

export const PAGES: readonly PageEntry[] = Object.values(
  import.meta.glob<PageEntry[]>("./pages/*.ts", { import: "pages", eager: true }),
).flat();

export const MENU = PAGES.flatMap(({ menu }) => menu ?? []).sort((a, b) => a.rank - b.rank);
