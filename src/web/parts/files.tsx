import type { ReactNode } from "react";
import { refuse, sure } from "../../base/rule-error.ts";

/** Hands the player a file to keep. */
export function download(name: string, content: BlobPart, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name.replace(/[^\p{L}\p{N}.-]+/gu, "-");
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

export async function textOf(file: File): Promise<string> {
  const { textFrom } = await import("../../base/text.ts");
  return textFrom(new Uint8Array(await file.arrayBuffer()));
}

/** A button that asks for a file. */
export function OpenFile({
  accept,
  onFile,
  children,
}: {
  accept?: string;
  onFile(file: File): void;
  children: ReactNode;
}): ReactNode {
  return (
    <label className="button">
      {children}
      <input
        type="file"
        className="unseen"
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          target.value = "";
        }}
      />
    </label>
  );
}

/** A picture drawn afresh as a JPEG `data:` address of at most so many characters, and its height over its width. */
export async function shrunk(file: File, most: number): Promise<{ picture: string; depth: number }> {
  const image = await createImageBitmap(file).catch(() => refuse(`${file.name} is not a PNG, JPEG or WebP picture.`));
  for (let scale = Math.min(1, 3000 / Math.max(image.width, image.height)); ; scale *= 0.8) {
    const [width, height] = [Math.ceil(image.width * scale), Math.ceil(image.height * scale)];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const pen = sure(canvas.getContext("2d"));
    pen.fillStyle = "white";
    pen.fillRect(0, 0, width, height);
    pen.drawImage(image, 0, 0, width, height);
    const picture = canvas.toDataURL("image/jpeg", 0.82);
    if (picture.length <= most) return { picture, depth: height / width };
  }
}
