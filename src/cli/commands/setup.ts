import { type Command, InvalidArgumentError } from "commander";
import { admit } from "../../base/gate.ts";
import { refuse } from "../../base/rule-error.ts";
import { noSuch } from "../../base/words.ts";
import { booksWith } from "../../catalogue/books.ts";
import { drawingOf } from "../../setup/drawing.ts";
import { instructionsFor } from "../../setup/instructions.ts";
import { layoutOf, type Site, siteSchema } from "../../setup/layout.ts";
import { EDGES } from "../../setup/retreats.ts";
import { ROLES, SITUATIONS, situationOf, TITLES } from "../../setup/situations.ts";
import { writeWhole } from "../files.ts";
import { houseRulesFrom, type RuleOptions, wholeNumber, withRuleOptions } from "../options.ts";
import { columns, print, printJson } from "../print.ts";

interface Options extends RuleOptions, Partial<Omit<Site, "situation">> {
  readonly attacks?: string;
  readonly unbesieged?: boolean;
  readonly out?: string;
  readonly svg?: boolean;
}

function size(text: string): Site["table"] {
  const [, width, depth] = /^([\d.]+)(?: ?[x×] ?([\d.]+))?$/i.exec(text.trim()) ?? [];
  if (!width) throw new InvalidArgumentError("Expected inches across and along, such as 48x72.");
  return { width: Number(width), depth: Number(depth ?? width) };
}

function situationFrom(attacks: string, unbesieged = false): string {
  const names = attacks.toLowerCase().split(/[, ]+/).filter(Boolean);
  const roles = names.map((name) => ROLES.find((role) => role === name) ?? refuse(noSuch("party", name, ROLES)));
  return situationOf({ besieged: !unbesieged, ...Object.fromEntries(roles.map((role) => [role, true])) });
}

function listSituations(json = false): void {
  if (json) printJson(SITUATIONS.map((id) => ({ id, title: TITLES[id] })));
  else print(...columns(SITUATIONS.map((id) => [id, TITLES[id]])), "", "Name one, or say who attacks with --attacks.");
}

function setOut(named: string | undefined, options: Options): void {
  const { attacks, table, fort, range, crowded, exit, out } = options;
  if (named !== undefined && attacks !== undefined) refuse("Give a situation or --attacks, not both.");
  const situation = attacks === undefined ? named : situationFrom(attacks, options.unbesieged);
  if (situation === undefined) {
    if (out !== undefined || options.svg) refuse("Name a situation to draw, or say who attacks with --attacks.");
    listSituations(options.json);
    return;
  }
  const book = booksWith(houseRulesFrom(options)).setup;
  const layout = layoutOf(admit(siteSchema, { situation, table, fort, range, crowded, exit }, "The set-up"), book);
  const instructions = instructionsFor(layout, book);
  if (out !== undefined) writeWhole(out, `${drawingOf(layout, instructions)}\n`);
  if (options.svg) print(drawingOf(layout, instructions));
  else if (options.json) printJson({ ...layout, instructions });
  else print(TITLES[layout.site.situation], "", ...columns(instructions.map(({ title, text }) => [title, text])));
}

export function addCommand(program: Command): void {
  withRuleOptions(program.command("setup"))
    .description("set out the table for a battle at a fortress, and draw it as SVG")
    .argument("[situation]", "leave it out to list them")
    .option("--attacks <parties>", `instead of a situation, who attacks: any of ${ROLES.join(", ")}`)
    .option("--unbesieged", "with --attacks: no siege has begun")
    .option("--table <size>", "inches across and along (default: 48x48)", size)
    .option("--fort <size>", "inches across and along (default: 18x18)", size)
    .option("--range <inches>", "the garrison's longest range (default: 18)", wholeNumber(0, 120))
    .option("--crowded", "the garrison does not all fit inside")
    .option("--exit <edge>", `the edge that the besieger picks for retreats: ${EDGES.join(", ")}`)
    .option("-o, --out <file>", "write the drawing to an SVG file")
    .option("--svg", "print the drawing instead of the words")
    .action(setOut);
}
