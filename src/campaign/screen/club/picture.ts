import { sure } from "../../../base/rule-error.ts";

// A drawing that leaves the page loses the page's styles and type, so both are written into it.

const INHERITED = `fill fill-opacity stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
  stop-color paint-order font-family font-size font-style font-weight font-variant-numeric letter-spacing text-anchor
  text-transform text-rendering`.split(/\s+/);
const SHARPNESS = 2;

/** A stroke that keeps its width in pixels would come out as a hair in a sharper picture, so it is made an ordinary one. */
function ordinaryStroke(drawn: SVGGraphicsElement, style: CSSStyleDeclaration): string[] {
  const { a, b } = drawn.getCTM() ?? new DOMMatrix();
  const unscaled = (length: string): string => (Number(length) / Math.hypot(a, b)).toFixed(3);
  return ["stroke-width", "stroke-dasharray"].map(
    (name) => `${name}:${style.getPropertyValue(name).replace(/[\d.]+/g, unscaled)}`,
  );
}

function withStyles(drawn: Element, above?: CSSStyleDeclaration): Element {
  const copy = drawn.cloneNode() as Element;
  const style = getComputedStyle(drawn);
  const differs = (name: string): boolean =>
    drawn.hasAttribute(name) || style.getPropertyValue(name) !== above?.getPropertyValue(name);
  const declared = INHERITED.filter(differs)
    // Some browsers give a gradient's address with the page's own in front.
    .map((name) => `${name}:${style.getPropertyValue(name).replace(/url\("[^"]*#/, 'url("#')}`);
  if (drawn instanceof SVGGraphicsElement && style.vectorEffect === "non-scaling-stroke")
    declared.push(...ordinaryStroke(drawn, style));
  if (style.opacity !== "1") declared.push(`opacity:${style.opacity}`);
  if (style.display === "none") declared.push("display:none");
  copy.setAttribute("style", declared.join(";"));
  copy.removeAttribute("class");
  for (const child of drawn.childNodes)
    copy.append(child instanceof Element ? withStyles(child, style) : child.cloneNode());
  return copy;
}

function asDataUrl(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}

async function embedded({ style, parentStyleSheet }: CSSFontFaceRule): Promise<string> {
  const file = sure(/url\("?([^")]+)/.exec(style.getPropertyValue("src"))?.[1], "a font file");
  const response = await fetch(new URL(file, parentStyleSheet?.href ?? location.href));
  const face = ["font-family", "font-style", "font-weight", "unicode-range"].map(
    (name) => `${name}:${style.getPropertyValue(name)}`,
  );
  return `@font-face{${face.join(";")};src:url(${await asDataUrl(await response.blob())})}`;
}

/** A drawing on the page as a file that needs nothing else. */
export async function svgOf(drawing: SVGSVGElement): Promise<Blob> {
  const copy = withStyles(drawing);
  const faces = [...document.styleSheets]
    .flatMap((sheet) => [...sheet.cssRules])
    .filter((rule) => rule instanceof CSSFontFaceRule);
  const type = document.createElementNS(drawing.namespaceURI, "style");
  type.textContent = (await Promise.all(faces.map(embedded))).join("\n");
  copy.prepend(type);
  return new Blob([new XMLSerializer().serializeToString(copy)], { type: "image/svg+xml" });
}

/** Null where the browser will not make one. */
export async function pngOf(svg: Blob): Promise<Blob | null> {
  try {
    const image = Object.assign(new Image(), { src: await asDataUrl(svg) });
    await image.decode();
    const [width, height] = [image.width * SHARPNESS, image.height * SHARPNESS];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    sure(canvas.getContext("2d")).drawImage(image, 0, 0, width, height);
    return await new Promise((resolve) => canvas.toBlob(resolve));
  } catch {
    return null;
  }
}
