import { type ReactNode, useState } from "react";
import { range } from "../../base/numbers.ts";
import { explainNeed } from "../../dice/explain.ts";
import type { Request } from "../../dice/thrown.ts";
import { handful } from "../../dice/typed.ts";
import { Die } from "./Die.tsx";

const MOST_FACE_BUTTONS = 12;

/** Takes one handful of real dice, by tapping faces or typing them. Give it a new `key` for each handful. */
export function FaceEntry({ request, onFaces }: { request: Request; onFaces(faces: number[]): void }): ReactNode {
  const { count, sides } = request;
  const [text, setText] = useState("");
  const faces = (text.match(sides < 10 ? /\d/g : /\d+/g) ?? []).map(Number);
  const tap = (face: number): void => (count === 1 ? onFaces([face]) : setText([...faces, face].join(" ")));
  return (
    <form
      className="face-entry"
      onSubmit={(event) => {
        event.preventDefault();
        onFaces(faces);
      }}
    >
      <p>
        Roll {handful(request)}
        {request.each && count > request.each ? `, ${request.each} at a time` : ""}.{" "}
        <span className="aside">
          {request.need === undefined ? explainNeed(request) : `It ${explainNeed(request)}.`}
        </span>
      </p>
      {sides <= MOST_FACE_BUTTONS && (
        <div className="row">
          {range(sides).map((at) => (
            <button
              key={at}
              type="button"
              className="face"
              aria-label={`Rolled ${at + 1}`}
              disabled={faces.length >= count}
              onClick={() => tap(at + 1)}
            >
              <Die face={at + 1} sides={sides} />
            </button>
          ))}
        </div>
      )}
      {(count > 1 || sides > MOST_FACE_BUTTONS) && (
        <div className="row">
          <label className="grow">
            Faces ({faces.length} of {count})
            <input
              inputMode="numeric"
              autoComplete="off"
              value={text}
              onChange={(event) => setText(event.target.value)}
            />
          </label>
          <button type="submit" className="primary" disabled={faces.length !== count}>
            Enter the dice
          </button>
        </div>
      )}
    </form>
  );
}
