/** Turns a user's file into text: UTF-8, UTF-16, or failing those the Windows code page that spreadsheets save in. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return Array.from(bytes, (byte) => WINDOWS_EXTRAS[byte - 0x80] ?? String.fromCharCode(byte)).join("");
  }
}

// Bytes 0x80 to 0x9f. Some Node versions decode windows-1252 as Latin-1, which loses curly quotes and daggers.
const WINDOWS_EXTRAS = "€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
