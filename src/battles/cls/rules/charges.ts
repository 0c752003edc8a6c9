import type { Face } from "../../../table/faces.ts";
import type { ClsBook } from "../book.ts";
import type { Battle, Melee, Playing, RosterUnit } from "./battle.ts";
import { citing } from "./battle.ts";
import { remove } from "./effectiveness.ts";
import { named, traitsOf } from "./units.ts";

const FACE_WORDS = { front: "", rear: " in the rear", left: " in the flank", right: " in the flank" };

/** §cls.charge */
export function incrementOf(
  unit: RosterUnit,
  foe: RosterUnit,
  melee: Melee,
  { melee: { increment } }: ClsBook,
): number {
  const { arm, highland } = traitsOf(unit);
  const charged = unit.deed === "charges" && melee.stage !== "locked";
  if (!charged || (unit.id === melee.defender && melee.face !== "front")) return 0;
  if (arm === "horse") return foe.formation === "square" ? 0 : increment.horse;
  if (unit.troops === "grenadiers") return increment.grenadiers;
  return highland ? increment.highlanders : 0;
}

/** §cls.contact A charger reaches an enemy. Answers whether that begins a melee. */
export function strike(
  charger: RosterUnit,
  target: RosterUnit,
  face: Face,
  stage: Melee["stage"],
  battle: Battle,
  play: Playing,
): boolean {
  if (target.retreat?.kind === "rout") {
    play.tell(`${named(charger)} catch ${target.name} in flight.`, citing("cls.retreat", [charger, target]));
    charger.struck = true;
    remove(target, "are cut to pieces", "cls.retreat", battle, play);
    return false;
  }
  const taken = battle.melees.some(
    (melee) =>
      (melee.defender === target.id && melee.face === face) || (melee.attacker === target.id && face === "front"),
  );
  if (taken) return false;
  for (const unit of [charger, target]) Object.assign(unit, { struck: true, temper: "blooded" });
  battle.melees.push({ attacker: charger.id, defender: target.id, face, stage });
  const how = stage === "breakthrough" ? "break through into" : "charge";
  play.tell(`${named(charger)} ${how} ${target.name}${FACE_WORDS[face]}.`, citing("cls.contact", [charger, target]));
  return true;
}
