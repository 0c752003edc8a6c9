import type { Plugin } from "vite";

const MARK = /\?thread$/;

/**
 * `import url from "./work.ts?thread"` gives a worker's address. Vite would bundle each worker apart, with its own
 * copy of every rule; these share the page's files, which the browser already has.
 */
export function threads(): Plugin {
  return {
    name: "threads",
    enforce: "pre",
    load: {
      filter: { id: MARK },
      handler(id) {
        const file = this.emitFile({ type: "chunk", id: id.replace(MARK, "") });
        return `export default import.meta.ROLLUP_FILE_URL_${file};`;
      },
    },
  };
}
