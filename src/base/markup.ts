export type Attributes = Readonly<Record<string, string | number>>;

/** Text that stays text in HTML and SVG. */
export function escaped(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** `inside` is markup already. */
export function tag(name: string, attributes: Attributes, inside = ""): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === "number" ? Math.round(value * 10) / 10 : escaped(value)}"`,
  );
  return `<${name}${written.join("")}>${inside}</${name}>`;
}
