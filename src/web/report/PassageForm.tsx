import { type ReactNode, useState } from "react";
import { refuse } from "../../base/rule-error.ts";
import type { Edits, Part } from "../../report/blocks.ts";
import { TextField, Tick } from "../parts/fields.tsx";
import { shrunk } from "../parts/files.tsx";
import { Problem } from "../parts/Sheet.tsx";
import { useAttempt } from "../parts/useAttempt.ts";

const MOST_PHOTOS = 12;
const PHOTO_CHARACTERS = 600_000;
const LONGEST_PASSAGE = 8000;

interface Props {
  readonly passage: NonNullable<Part["passage"]>;
  readonly edits: Edits;
  /** Changes are made to the edits as they then stand, since a photograph takes a while to read. */
  amend(change: (edits: Edits) => Partial<Edits>): void;
}

export function PassageForm({ passage: { id, heading, when, isMoment, text }, edits, amend }: Props): ReactNode {
  const { attempt, problem } = useAttempt();
  const [typed, setTyped] = useState<string | null>(null);
  const name = [when, heading].filter(Boolean).join(": ");
  const write = (words: string): void => {
    setTyped(words);
    amend((all) => ({ words: { ...all.words, [id]: words } }));
  };
  const restore = (): void => {
    setTyped(null);
    amend(({ words: { [id]: _own, ...words } }) => ({ words }));
  };
  const addPhoto = async (file: File): Promise<void> => {
    if (edits.photos.length >= MOST_PHOTOS) refuse(`A report can have ${MOST_PHOTOS} photographs. Remove one first.`);
    const { picture } = await shrunk(file, PHOTO_CHARACTERS);
    amend(({ photos }) => ({ photos: [...photos, { passage: id, picture, caption: "" }] }));
  };
  return (
    <fieldset className="card stack passage-form no-print">
      <legend>{name}</legend>
      <textarea
        aria-label={`The words of ${name}`}
        rows={4}
        maxLength={LONGEST_PASSAGE}
        value={typed ?? text}
        onChange={({ target }) => write(target.value)}
      />
      <div className="row">
        <Tick
          label="A moment, with its heading and picture"
          value={isMoment}
          onChange={(is) => amend(({ moments }) => ({ moments: { ...moments, [id]: is } }))}
        />
        {id in edits.words && (
          <button type="button" className="quiet" onClick={restore}>
            Use Chamade's words
          </button>
        )}
        <label>
          Add a photograph
          <input
            type="file"
            accept="image/*"
            onChange={({ target }) => {
              const [file] = target.files ?? [];
              if (file) attempt(() => addPhoto(file));
              target.value = "";
            }}
          />
        </label>
      </div>
      {[...edits.photos.entries()].map(
        ([at, photo]) =>
          photo.passage === id && (
            <div key={at} className="row">
              <TextField
                label="Its caption"
                value={photo.caption}
                longest={400}
                onChange={(caption) => amend(({ photos }) => ({ photos: photos.with(at, { ...photo, caption }) }))}
              />
              <button
                type="button"
                className="quiet"
                onClick={() => amend(({ photos }) => ({ photos: photos.toSpliced(at, 1) }))}
              >
                Remove the photograph
              </button>
            </div>
          ),
      )}
      <Problem>{problem}</Problem>
    </fieldset>
  );
}
