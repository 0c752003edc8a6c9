import { readList } from "./read.ts";
import { sourceIn } from "./reading/grid.ts";

/** A reading that must be whole, as at the command line. */
export function readPasted(source, file, answers) {
  const reading = readList(source, file, answers);
  if (reading.obstacle) throw new Error(reading.obstacle.message);
  return reading;
}

export const readArmy = async (bytes, file, answers) => readPasted(await sourceIn(bytes, file), file, answers);
