import { readFileSync } from "node:fs";
import Papa from "papaparse";
import type { Plugin } from "vite";
import { parse } from "yaml";

const MARK = /\?json$/;

function read(file: string): unknown {
  const text = readFileSync(file, "utf8");
  return file.endsWith(".csv") ? Papa.parse(text, { header: true, skipEmptyLines: true }).data : parse(text);
}

/** `import text from "./sides.yaml?json"` gives a YAML or CSV file as JSON, which needs no parser and is read far sooner. */
export function data(): Plugin {
  return {
    name: "data",
    enforce: "pre",
    load: {
      filter: { id: MARK },
      handler(id) {
        const file = id.replace(MARK, "");
        this.addWatchFile(file);
        return `export default ${JSON.stringify(JSON.stringify(read(file)))};`;
      },
    },
  };
}
