import { readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { parse } from "yaml";

const MARK = /\?json$/;

/** `import text from "./sides.yaml?json"` gives the file as JSON, which is read without a YAML parser and far sooner. */
export function data(): Plugin {
  return {
    name: "data",
    enforce: "pre",
    load: {
      filter: { id: MARK },
      handler(id) {
        const file = id.replace(MARK, "");
        this.addWatchFile(file);
        return `export default ${JSON.stringify(JSON.stringify(parse(readFileSync(file, "utf8"))))};`;
      },
    },
  };
}
