import type { ReactNode } from "react";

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
