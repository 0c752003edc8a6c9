import { refuse } from "../base/rule-error.ts";
import { counted } from "../base/words.ts";
import type { FaceSource, Request } from "./thrown.ts";

/** Stops a step at the first handful that a person has yet to roll. The step runs again with the answer. */
export class FacesWanted extends Error {
  constructor(readonly request: Request) {
    super(`Dice wanted: ${request.label}`);
  }
}

/** "3 D6" */
export function handful({ count, sides }: Pick<Request, "count" | "sides">): string {
  return `${count === 1 ? "a" : count} ${sides === 6 ? "D6" : `d${sides}`}`;
}

export function checkFaces(request: Request, faces: readonly number[]): readonly number[] {
  if (faces.length !== request.count) {
    refuse(`dice: "${request.label}" takes ${handful(request)}, but it was given ${counted(faces.length, "face")}.`);
  }
  const impossible = faces.find((face) => !Number.isInteger(face) || face < 1 || face > request.sides);
  if (impossible !== undefined) {
    refuse(`dice: "${request.label}" takes faces from 1 to ${request.sides}, and ${impossible} is not one of them.`);
  }
  return faces;
}

/** Faces from one flat list, in the order the rule throws them. */
export class ListedFaces {
  private used = 0;

  constructor(private readonly faces: readonly number[]) {}

  readonly source: FaceSource = (request) => {
    if (this.used + request.count > this.faces.length) throw new FacesWanted(request);
    this.used += request.count;
    return checkFaces(request, this.faces.slice(this.used - request.count, this.used));
  };

  get left(): number {
    return this.faces.length - this.used;
  }
}
