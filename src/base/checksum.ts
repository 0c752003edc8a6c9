function mix(hash: number, word: number): number {
  const product = Math.imul(hash ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

function ofText(text: string, start: number): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at));
  return hash;
}

function ofValue(value: unknown): number {
  if (typeof value === "string") return ofText(value, 1);
  if (typeof value !== "object" || value === null) return ofText(JSON.stringify(value) ?? "null", 2);
  if (Array.isArray(value)) return value.reduce((hash: number, part) => mix(hash, ofValue(part)), 3);
  let sum = 4;
  for (const [key, part] of Object.entries(value))
    if (part !== undefined) sum = (sum + mix(ofText(key, 5), ofValue(part))) | 0;
  return sum;
}

/** Notices accidental damage to JSON, whatever its spacing or the order of its fields. It is no defence against forgery. */
export function checksumOf(content: unknown): string {
  return (ofValue(content) >>> 0).toString(16).padStart(8, "0");
}
