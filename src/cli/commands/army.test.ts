import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { afterAll, afterEach, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { addCommand as addArmy } from "./army.ts";
import { addCommand as addSetup } from "./setup.ts";

const folder = mkdtempSync(join(tmpdir(), "chamade-"));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

async function chamade(...words) {
  const program = new Command().exitOverride();
  addArmy(program);
  addSetup(program);
  const written = [];
  vi.spyOn(process.stdout, "write").mockImplementation((text) => written.push(text) > 0);
  vi.spyOn(console, "error").mockImplementation(() => {});
  await program.parseAsync(words, { from: "user" });
  return written.join("");
}

test("army prints units and warnings as JSON", async () => {
  const { units, warnings } = JSON.parse(await chamade("army", "test/fixtures/armies/pasted-table.md", "--json"));
  expect(units.at(-1)).toMatchObject({ name: "Ship's guns", men: null, figures: 8 });
  expect(warnings).toEqual([{ line: 8, message: expect.stringContaining("Avochie's") }]);
});

test("army exports, reads the export back and converts it", async () => {
  const file = join(folder, "army.xlsx");
  await chamade("army", "jacobite", "--out", file);
  expect(await chamade("army", file)).toMatch(/^The Jacobite army: 38 units, 599 figures/);
  expect(parse(await chamade("army", file, "--to", "campaign"))).toMatchObject({ light: 3, heavy: 0 });
});

test("army names the option that settles bare numbers, and a near miss", async () => {
  const file = join(folder, "bare.txt");
  writeFileSync(file, "Frasers 20\n");
  await expect(chamade("army", file)).rejects.toThrow(/line 1.*--numbers men/);
  expect(await chamade("army", file, "--numbers", "figures")).toContain("1 unit, 20 figures");
  await expect(chamade("army", "jacobit")).rejects.toThrow(/Did you mean "jacobite"/);
});

test("setup writes the table as SVG for whoever attacks", async () => {
  const file = join(folder, "table.svg");
  expect(await chamade("setup", "--attacks", "garrison", "--range", "48", "--out", file)).toContain("72″ long");
  expect(readFileSync(file, "utf8")).toMatch(/^<svg.*\n<title>A sortie</);
  await expect(chamade("setup", "asault")).rejects.toThrow(/Did you mean "assault"/);
});
