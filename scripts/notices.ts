import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Plugin } from "vite";

// Vite's own `build.license` sees only the page's scripts, and misses the fonts and the data.

/** Code that the build's tools write into the site, where no import shows it. */
const UNSEEN = ["workbox-core", "workbox-precaching", "workbox-routing", "workbox-strategies"];

const DATA = `Map data

The coordinates of places are a selection from GeoNames (https://www.geonames.org), under the Creative Commons
Attribution 4.0 licence (https://creativecommons.org/licenses/by/4.0/).
The coasts are cut from Natural Earth (https://www.naturalearthdata.com), which is in the public domain, by way of
world-atlas.`;

function packageOf(file: string): string[] {
  return /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file.replaceAll("\\", "/").replace("\0", "")) ?? [];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((file) => file.isFile() && /^(licen[cs]e|copying|notice)/i.test(file.name))
    // Vite's file goes on to the tools inside it, of which nothing reaches the site.
    .map((file) =>
      readFileSync(join(folder, file.name), "utf8").split("# Licenses of bundled dependencies")[0]?.trim(),
    );
  const whereNone = `By ${author?.name ?? author ?? "its authors"}. The package has no licence file: see https://spdx.org/licenses/${license}.html`;
  return `${name} ${version} (${license})\n\n${texts.join("\n\n") || whereNone}`;
}

/** Writes `licences.txt` into the site. */
export function notices(): Plugin {
  let root = "";
  return {
    name: "notices",
    configResolved(config) {
      root = config.root;
    },
    generateBundle(_options, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const folders = new Set([...UNSEEN, "vite", "world-atlas"].map((name) => resolve("node_modules", name)));
      for (const folder of sources.flatMap(packageOf).map((found) => resolve(root, found)))
        if (existsSync(join(folder, "package.json"))) folders.add(folder);
      const parts = [
        `Chamade\n\n${readFileSync("LICENSE", "utf8").trim()}`,
        DATA,
        ...[...folders].map(noticeOf).sort(),
      ];
      // The mark tells a browser that the text is UTF-8.
      this.emitFile({
        type: "asset",
        fileName: "licences.txt",
        source: `\ufeff${parts.join(`\n\n${"=".repeat(79)}\n\n`)}\n`,
      });
    },
  };
}
