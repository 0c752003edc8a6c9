import { type ReactNode, useRef, useState } from "react";

/** Copies text. Browsers keep their clipboard from plain HTTP, so on a hall's network it is done the old way. */
export function CopyButton({
  text,
  label,
  children,
}: {
  text: string;
  label?: string;
  children: ReactNode;
}): ReactNode {
  const [copied, setCopied] = useState<string | null>(null);
  const button = useRef<HTMLButtonElement>(null);
  const copyBySelection = (): boolean => {
    const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
    button.current?.after(area);
    area.select();
    const done = document.execCommand("copy");
    area.remove();
    button.current?.focus();
    return done;
  };
  const copy = async (): Promise<void> => {
    const done = await (navigator.clipboard?.writeText(text).then(() => true, copyBySelection) ?? copyBySelection());
    setCopied(done ? text : null);
  };
  return (
    <button ref={button} type="button" aria-label={label} onClick={copy}>
      {copied === text ? "Copied" : children}
    </button>
  );
}
