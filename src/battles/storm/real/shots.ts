import { counted } from "../../../base/words.ts";
import { bridgesOf } from "../geometry/bridges.ts";
import { chancesOfShot } from "../geometry/prospects.ts";
import { coverOn, fortGunRefusal, type RangeBand, type Shot, shotFrom } from "../rules/aiming.ts";
import { type Fighter, postNamed } from "../rules/storm.ts";
import { type Mark, markId, markName, markOf, targetsFor } from "../rules/targets.ts";
import { isPiece, profileOf, they } from "../rules/units.ts";
import type { RealStorm } from "./board.ts";

export function marksFor(storm: RealStorm, firer: Fighter): Mark[] {
  const bridges = bridgesOf(storm);
  return targetsFor(storm, firer, bridges).flatMap((id): Mark | [] => {
    const work = bridges.find((bridge) => bridge.id === id);
    const mark = work
      ? ({ at: "gate", work } as const)
      : markOf<Fighter, (typeof storm.fortress.works)[number]>(storm, firer, id);
    return typeof mark === "string" ? [] : mark;
  });
}

function shotAt(storm: RealStorm, firer: Fighter, mark: Mark): Shot {
  const { ask, book } = storm;
  const { range } = profileOf(firer, book);
  const [about, name] = [[firer, { id: markId(mark) }], markName(mark)];
  const least = firer.arm === "mortar" ? book.units.mortarLeast : 0;
  const bands: Partial<Record<RangeBand, string>> = {
    long: `Up to ${range}″`,
    ...(isPiece(firer) && firer.arm !== "mortar" && { half: `Up to ${range / 2}″` }),
    ...(!fortGunRefusal(storm, firer, "close") && least <= book.hits.close && { close: `Up to ${book.hits.close}″` }),
  };
  const band = ask.pick({ topic: "band", about, text: `What is the range to ${name}?` }, bands);
  const unit = mark.at === "gate" ? undefined : mark.unit;
  const post = postNamed(storm, unit?.post ?? null);
  const covers = { open: "In the open", rampart: "In a trench, or behind a barricade or palisade" };
  const cover = post
    ? coverOn(post)
    : unit
      ? ask.pick({ topic: "cover", about, text: `Where are ${name}?` }, covers)
      : "open";
  const face = postNamed(storm, firer.post)?.faces.find((each) => !firer.fired.includes(each)) ?? "front";
  return shotFrom(storm, { firer, face, mark, band, cover });
}

/** Asks for a target and what the tape says of it. With an `order`, there may turn out to be none. */
export function aimed(storm: RealStorm, firer: Fighter, order?: string): Shot | undefined {
  const targets = marksFor(storm, firer).map((mark) => {
    const unit = mark.at === "gate" ? undefined : mark.unit;
    return { mark, id: unit?.id ?? markId(mark), name: unit?.name ?? markName(mark) };
  });
  const shares = (postNamed(storm, firer.post)?.faces.length ?? 0) > 1 ? " Each face of the post fires once." : "";
  const target = storm.ask.aim(
    {
      topic: "target",
      about: [firer],
      text: `${order ?? `${they(firer, "fire")}: at what?`} Range ${profileOf(firer, storm.book).range}″.${shares}`,
      verb: "Fire at",
      ...(order && { none: "No target" }),
      prospect({ mark }) {
        const shot = shotAt(storm, firer, mark);
        return `${counted(shot.dice, "die", "dice")}: ${chancesOfShot(storm, shot).chances.join(", ") || "no effect"}.`;
      },
    },
    targets,
  );
  return target && shotAt(storm, firer, target.mark);
}
