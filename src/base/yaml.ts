import { isNode, LineCounter, parseDocument } from "yaml";
import type { z } from "zod";
import { admit } from "./gate.ts";
import type { Path } from "./json.ts";
import { checkNesting } from "./read-json.ts";
import { refuse } from "./rule-error.ts";

const MOST_CHARACTERS = 2_000_000;

export interface YamlFile {
  /** Checks the file's content. A fault is reported with its line. */
  as<T>(schema: z.ZodType<T>): T;
}

/** Undoes what a chat, a web page or an old editor does to text that passes through it. No line moves. */
function tidied(text: string): string {
  return text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^```\w*$/gm, "");
}

/** Opens YAML, or JSON, which is a kind of YAML. */
export function openYaml(text: string, name: string): YamlFile {
  if (text.length > MOST_CHARACTERS) refuse(`${name} is too long: the limit is 2 MB.`);
  const lines = new LineCounter();
  const file = parseDocument(tidied(text), { lineCounter: lines, prettyErrors: false, logLevel: "error" });
  const at = (offset: number): string => `${name}, line ${lines.linePos(offset).line}`;
  const [broken] = file.errors;
  if (broken) refuse(`${at(broken.pos[0])}: ${broken.message}.`);

  const locate = (path: Path): string => {
    // The end of a path may be written as one dotted key.
    const dotted = path.map((_, n) => [...path.slice(0, n), path.slice(n).join(".")]);
    const node = [path, ...dotted].map((each) => file.getIn(each, true)).find(isNode);
    if (node?.range) return at(node.range[0]);
    return path.length > 0 ? locate(path.slice(0, -1)) : name;
  };
  let content: unknown;
  try {
    content = file.toJS();
  } catch (error) {
    refuse(`${name}: ${(error as Error).message}.`);
  }
  if (content === null) refuse(`${name} is empty.`);
  checkNesting(content, name);
  return { as: (schema) => admit(schema, content, (fault) => locate(fault.path)) };
}
