import { type ReactNode, type SyntheticEvent, useId, useLayoutEffect, useRef, useState } from "react";
import { holdAfterPress } from "./double-taps.ts";

/** A modal sheet of paper. Render it only while it is open. Once something is entered in it, only a button closes it. */
export function Dialog({
  title,
  onClose,
  wide,
  instant,
  children,
}: {
  title: string;
  onClose(): void;
  wide?: boolean;
  /** Its fields take effect as they are changed, so closing it loses nothing. */
  instant?: boolean;
  children: ReactNode;
}): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const [entered, setEntered] = useState(false);
  const [kept, setKept] = useState(false);
  useLayoutEffect(() => {
    const sheet = dialog.current;
    sheet?.showModal();
    return () => {
      // Closed before it is removed, it gives the focus back to whatever opened it.
      sheet?.close();
      holdAfterPress();
    };
  }, []);
  const dismiss = (event: SyntheticEvent): void => {
    // A file picker sends a `cancel` of its own, and so does a dialog within this one.
    if ((event.target as Element).closest("dialog") !== dialog.current || !entered) return;
    event.preventDefault();
    setKept(true);
  };
  return (
    <dialog
      ref={dialog}
      className={wide ? "wide" : undefined}
      aria-labelledby={heading}
      onChange={() => setEntered(!instant)}
      // A browser lets `cancel` be refused only once, so the key itself is stopped.
      onKeyDown={(event) => event.key === "Escape" && dismiss(event)}
      onCancel={(event) => event.target === dialog.current && dismiss(event)}
      onClose={({ target }) => target === dialog.current && !dialog.current.open && onClose()}
    >
      <div className="dialog-head">
        <h2 id={heading}>{title}</h2>
        <button type="button" className="quiet" onClick={onClose}>
          Close
        </button>
      </div>
      {kept && (
        <p className="aside" role="status">
          What you have entered is still here. To leave without it, press Close.
        </p>
      )}
      {children}
    </dialog>
  );
}

export function Confirm({
  title,
  yes,
  onYes,
  onClose,
  children,
}: {
  title: string;
  yes: string;
  onYes(): void;
  onClose(): void;
  children: ReactNode;
}): ReactNode {
  useLayoutEffect(holdAfterPress, []);
  const agree = (): void => {
    onClose();
    onYes();
  };
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      <div className="row">
        <button type="button" className="primary" onClick={agree}>
          {yes}
        </button>
        <button type="button" onClick={onClose}>
          Cancel
        </button>
      </div>
    </Dialog>
  );
}
