import { dirname, resolve } from "node:path";
import { type Plugin, runnerImport } from "vite";
import { data } from "./data.ts";

const LIST = "virtual:cards";

interface Drawn {
  readonly drawn: readonly { readonly card: { readonly id: string }; readonly markup: string }[];
}

/** Lists the scenarios and draws their pictures while the site is built, so that the first screen needs no rules. */
export function cards(): Plugin {
  const modules = new Map<string, string>();
  return {
    name: "scenario-cards",
    async buildStart() {
      const styles = new Set<string>();
      // The drawing needs no style sheet, but the page that shows it needs every one that it asked for.
      const noteStyles: Plugin = {
        name: "note-styles",
        enforce: "pre",
        resolveId(id, importer = "") {
          if (!id.endsWith(".css")) return null;
          styles.add(`import ${JSON.stringify(resolve(dirname(importer), id))};`);
          return "\0style";
        },
        load: (id) => (id === "\0style" ? "" : null),
      };
      const { module } = await runnerImport<Drawn>("./src/web/home/draw-cards.tsx", { plugins: [data(), noteStyles] });
      const entries = module.drawn.map(({ card, markup }) => {
        // Scenarios that open alike share a picture.
        const picture = `${LIST}/picture-${module.drawn.find((each) => each.markup === markup)?.card.id}`;
        modules.set(picture, `${[...styles].sort().join("")} export default ${JSON.stringify(markup)};`);
        return `{ ...${JSON.stringify(card)}, picture: () => import(${JSON.stringify(picture)}) }`;
      });
      modules.set(LIST, `export const CARDS = [${entries.join()}];`);
    },
    resolveId: { filter: { id: /^virtual:cards/ }, handler: (id) => `\0${id}` },
    load: { filter: { id: /virtual:cards/ }, handler: (id) => modules.get(id.slice(1)) },
  };
}
