import { detect } from "chardet";
import iconv from "iconv-lite";

/** A user's file as text. The libraries are large, so a page imports this only when a file is opened. */
export function textFrom(bytes: Uint8Array): string {
  return iconv.decode(bytes, detect(bytes) ?? "utf8");
}
