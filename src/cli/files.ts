import { readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { RuleError, refuse } from "../base/rule-error.ts";
import { textFrom } from "../base/text.ts";

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "it is a folder",
  EEXIST: "a file is in the way",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

export function causeOf(error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

export function readBytes(path: string, mostMegabytes: number): Uint8Array {
  try {
    if (statSync(path).size > mostMegabytes * 1024 * 1024)
      refuse(`${path} is too large: the limit is ${mostMegabytes} MB.`);
    return readFileSync(path);
  } catch (error) {
    throw error instanceof RuleError ? error : new RuleError(`Cannot read ${path}: ${causeOf(error)}.`);
  }
}

export function readText(path: string, mostMegabytes = 64): string {
  return textFrom(readBytes(path, mostMegabytes));
}

/** Writes beside the file and then renames, so that a failure leaves any older file whole. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.part`;
  try {
    // A device or a pipe, such as /dev/stdout, must not be renamed over.
    if (statSync(path, { throwIfNoEntry: false })?.isFile() === false) writeFileSync(path, content);
    else {
      writeFileSync(draft, content);
      renameSync(draft, path);
    }
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOSPC") rmSync(draft, { force: true });
    refuse(`Cannot write ${path}: ${causeOf(error)}.`);
  }
}
