import { bestBy, sumOf } from "../../base/numbers.ts";
import { sure } from "../../base/rule-error.ts";
import { capitalised } from "../../base/words.ts";
import type { Sided } from "../../engine/banners.ts";
import { seatName } from "../../engine/scenario.ts";
import { aheadOf, INCH } from "../../table/measure.ts";
import { flowing, groupedBy, namesOf, retold, the } from "../prose.ts";
import { type Sentence, said } from "../report.ts";
import { type Deed, type Fall, isTroops, type Piece, type Turn } from "./turns.ts";

// One turn in words, grouped by what happened.

const linesOf = (items: readonly (Deed | Fall)[]): Deed["line"][] => items.map(({ line }) => line);
const doers = (deeds: readonly Deed[]): string => namesOf(deeds.map(({ by }) => by));
const sufferers = (deeds: readonly Deed[]): string => namesOf(deeds.map(({ to }) => to));
const isGun = ({ figures }: Piece): boolean => figures === "gun" || figures === "mortar" || figures === "limber";
const isFlank = ({ line }: Deed): boolean => /in the (\w+ )?(flank|rear)/.test(line.text);

/** The same thing is said differently from one time to the next. */
function varied(at: number, ...ways: readonly string[]): string {
  return sure(ways[at % ways.length]);
}

function advances({ before, after, number }: Turn, war: Sided): Sentence[] {
  return groupedBy(after.filter(isTroops), ({ side }) => side).flatMap((army) => {
    const forward = army.filter(({ id, rect, gone }) => {
      const from = before.find((piece) => piece.id === id)?.rect;
      return !gone && from && rect && aheadOf(from, rect) > 2 * INCH;
    });
    if (forward.length === 0) return [];
    const who = forward.length * 2 > army.length ? `the ${seatName(sure(army[0]).side, war)} line` : namesOf(forward);
    return said(`${who} ${varied(number + forward.length, "came on", "went forward", "advanced")}.`);
  });
}

function charges({ deeds, number }: Turn): Sentence[] {
  const all = deeds.filter(({ act, to }) => act === "charge" && isTroops(to));
  const wayOf = (deed: Deed): string =>
    /ladders/.test(deed.line.text) ? "ladders" : isFlank(deed) ? "flank" : "front";
  return groupedBy(all, (deed) => `${deed.by.side} ${wayOf(deed)}`).map((group, at) => {
    const [who, whom, first] = [doers(group), sufferers(group), sure(group[0])];
    const horse = group.every(({ by }) => by.figures === "horse");
    const headOn = horse
      ? varied(number + at, "rode at", "spurred into")
      : varied(number + at, "fell upon", "closed with", "went in against");
    const words = {
      ladders: `${who} went up the ladders against ${whom}.`,
      flank: `${who} took ${whom} in ${group.every(({ line }) => /rear/.test(line.text)) ? "the rear" : "flank"}.`,
      front: `${who} ${headOn} ${whom}.`,
    };
    return said(words[wayOf(first) as keyof typeof words], linesOf(group));
  });
}

/** Each side's worst sufferer among those that still stand. */
function punishment({ before, after, deeds, falls, number }: Turn): Sentence[] {
  const hurt = ({ id, worn }: Piece): number => worn - (before.find((piece) => piece.id === id)?.worn ?? 0);
  const harm = (piece: Piece): Deed[] =>
    deeds.filter(({ act, to }) => to.id === piece.id && (act === "fire" || act === "blow"));
  const standing = after.filter(
    (piece) =>
      isTroops(piece) &&
      !piece.gone &&
      hurt(piece) > 0 &&
      harm(piece).length > 0 &&
      !falls.some(({ piece: fallen, causes }) => fallen.id === piece.id || causes.some(({ by }) => by.id === piece.id)),
  );
  const worsts = groupedBy(standing, ({ side }) => side).map((army) => sure(bestBy(army, hurt)));
  const [one, other] = worsts;
  const mutual = one && other ? harm(one).filter(({ act, by }) => act === "blow" && by.id === other.id) : [];
  if (mutual.length > 0)
    return [
      said(
        `${namesOf([sure(one)])} fought hand to hand with ${namesOf([sure(other)])}, and neither would give way.`,
        linesOf(mutual),
      ),
    ];
  return worsts.map((worst, at) => {
    const { act } = sure(harm(worst).at(-1));
    const by = harm(worst).filter((deed) => deed.act === act);
    const [who, whom, heavy] = [doers(by), namesOf([worst]), hurt(worst) >= 0.3];
    const turn = number + at;
    const words =
      act === "blow"
        ? heavy
          ? varied(
              turn,
              `${whom} had the worst of it against ${who}, but stayed on the field`,
              `${who} cut deep into ${whom}`,
            )
          : `${whom} fought it out with ${who}`
        : by.every((deed) => isGun(deed.by))
          ? `${who} ${varied(turn, "played on", "found the range of")} ${whom}`
          : heavy
            ? varied(turn, `the fire of ${who} tore into ${whom}`, `${whom} suffered badly under the fire of ${who}`)
            : varied(turn, `${who} galled ${whom} with their fire`, `${whom} stood the fire of ${who}`);
    return said(`${words}.`, linesOf(by));
  });
}

export function breakings({ falls, number }: Turn): Sentence[] {
  const actOf = ({ causes }: Fall): string => causes.at(-1)?.act ?? "";
  const causesOf = (fall: Fall): Deed[] => fall.causes.filter(({ act }) => act === actOf(fall));
  // Those that panic took are told with the unit whose loss began it.
  const chains: { first: Fall; panicked: Fall[] }[] = [];
  for (const fall of falls) {
    const last = chains.findLast(({ first }) => first.piece.side === fall.piece.side);
    if (actOf(fall) === "panic" && last) last.panicked.push(fall);
    else chains.push({ first: fall, panicked: [] });
  }
  return groupedBy(
    chains,
    ({ first }) => `${first.piece.side} ${actOf(first)} ${isGun(first.piece)} ${doers(causesOf(first))}`,
  ).map((group, at) => {
    const [firsts, panicked] = [group.map(({ first }) => first), group.flatMap((chain) => chain.panicked)];
    const [fall, turn] = [sure(firsts[0]), number + at];
    const [who, whom] = [doers(causesOf(fall)), namesOf(firsts.map(({ piece }) => piece))];
    const ways: Record<string, string> = isGun(fall.piece)
      ? { fire: `${who} silenced ${whom}`, blow: `${who} overran ${whom}`, charge: `${who} overran ${whom}` }
      : {
          fire: varied(turn, `${whom} gave way under the fire of ${who}`, `the fire of ${who} finished ${whom}`),
          blow: varied(
            turn,
            `${who} broke ${whom}`,
            `${whom} went down before ${who}`,
            `${who} drove ${whom} from the field`,
          ),
          charge: varied(
            turn,
            `${whom} broke before the charge of ${who}`,
            `${whom} would not wait for ${who}, and ran`,
          ),
          panic: `panic carried off ${whom}`,
        };
    const panic =
      panicked.length > 0 ? `, and the panic took ${namesOf(panicked.map(({ piece }) => piece))} with them` : "";
    const isPyrrhic =
      actOf(fall) === "blow" &&
      causesOf(fall).every(({ by }) => falls.slice(0, falls.indexOf(fall)).some(({ piece }) => piece.id === by.id));
    const words =
      (isPyrrhic ? `${whom} had paid too dearly for it, and broke in their turn` : ways[actOf(fall)]) ??
      (isGun(fall.piece) ? `that was the end of ${whom}` : `${whom} quit the field`);
    return said(`${words}${panic}.`, linesOf([...firsts.flatMap(causesOf), ...firsts, ...panicked]));
  });
}

function rallies({ deeds }: Turn): Sentence[] {
  const steadied = deeds.filter(({ act, line }) => act === "rally" && !/no effect/.test(line.text));
  return steadied
    .slice(0, 1)
    .map(({ by, to, line }) => said(`${by.name} rode in among ${the(to.name)} and steadied them.`, [line]));
}

export function newsOf({ news, after }: Turn): Sentence[] {
  return news.map((line) => {
    const { name = "" } = after.find((piece) => isTroops(piece) && line.text.startsWith(piece.name)) ?? {};
    return retold({ ...line, text: the(name) + line.text.slice(name.length) });
  });
}

export function dispatchOf(turn: Turn, war: Sided): Sentence[] {
  const attacks = charges(turn);
  const decisive = [...breakings(turn), ...newsOf(turn)];
  const inOrder = [...attacks, ...(decisive.length < 3 ? [...punishment(turn), ...rallies(turn)] : []), ...decisive];
  const last = ({ from }: Sentence): number => Math.max(...from);
  const told = [...(attacks.length === 0 ? advances(turn, war) : []), ...inOrder.sort((a, b) => last(a) - last(b))];
  return flowing(
    told,
    turn.after.map((piece) => namesOf([piece])),
  );
}

export function headingOf({ falls, deeds, news }: Turn): string {
  const charged = deeds.filter(({ act }) => act === "charge");
  const victims = bestBy(
    groupedBy(falls, ({ piece }) => piece.side),
    (group) => sumOf(group, ({ piece }) => (isGun(piece) ? 0.4 : 1)),
  );
  const [first] = victims ?? [];
  const victor = first?.causes.findLast(({ act }) => act === "blow" || act === "charge");
  if (victor && !isGun(victor.by)) return capitalised(`${namesOf([victor.by])} against ${namesOf([victor.to])}`);
  if (first) return `The end of ${namesOf([first.piece])}`;
  if (charged[0]) return `The attack of ${namesOf([charged[0].by])}`;
  if (news.length > 0) return "At the walls";
  const fired = deeds.filter(({ act }) => act === "fire");
  if (deeds.some(({ act }) => act === "blow")) return "Hand to hand";
  return fired.length === 0
    ? "The advance"
    : fired.every(({ by }) => isGun(by))
      ? "The cannonade"
      : "The exchange of fire";
}
