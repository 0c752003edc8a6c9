import { capitalised, listed } from "../base/words.ts";
import type { SetupBook } from "./book.ts";
import { type Layout, roleName, type Station } from "./layout.ts";
import type { Edge, Exit } from "./retreats.ts";
import type { Arrangement, Role } from "./situations.ts";

export interface Instruction {
  readonly title: string;
  readonly text: string;
}

/** To the quarter inch, which is as fine as anyone lays a tape. */
export function measured(inches: number): string {
  return `${Math.round(inches * 4) / 4}″`;
}

const ORIENTATION = {
  attack: "The direction of the attack fixes the ends: the attacker comes on at the bottom.",
  besieger: "The besieger chooses which end is the fort's. It is drawn at the top.",
  outsider: "The relieving force has the bottom end, and the fort's end is opposite.",
};

const MEANS: Readonly<Record<Exit["means"], string>> = {
  back: "to fall back the way it came",
  fort: "to go into the fort",
  away: "to leave the place",
};

function whereToDeploy({ role }: Station, { site, arrangement, fort }: Layout, book: SetupBook): string {
  if (role === "outsider") return `within ${measured(book.edge)} of the bottom end`;
  if (role === "besieger") {
    return {
      attack: `within ${measured(book.usual)} of the bottom end`,
      besieger: `anywhere more than ${measured(Math.max(site.range, book.gap))} from every unit of the garrison`,
      outsider: `in a band ${measured(book.band)} deep, midway between the ${arrangement.garrisonZone ? "other two" : "ends"}`,
    }[arrangement.orientation];
  }
  return {
    usual: `within ${measured(book.usual)} of the top end${fort ? ", or in the fort" : ""}`,
    edge: `within ${measured(book.edge)} of the top end`,
    inside: "in the fort, with any units that do not fit as close to its gates as they can stand",
    near: `in the fort or within ${measured(book.near)} of it`,
  }[arrangement.garrisonZone ?? "edge"];
}

/** Each player sees the table from his own side, so an edge is named by who stands at it. */
function edgeName(edge: Edge, role: Role, { orientation }: Arrangement): string {
  if (edge === "left" || edge === "right") return `the edge on the besieger's ${edge}`;
  if (edge === "top") return role === "garrison" ? "its own end" : "the fort's end";
  if (orientation === "outsider") return role === "outsider" ? "its own end" : "the relieving force's end";
  return role === "garrison" ? "the enemy's end" : "its own end";
}

export function howToRetreat({ role, exits }: Station, { arrangement }: Layout): string {
  const retreat = arrangement[`${role}Retreat`];
  if (retreat === "usual-or-fort")
    return `by its own end, each unit choosing ${listed(
      exits.map(({ means }) => MEANS[means]),
      "or",
    )}`;
  const picked =
    retreat === "besieger-edge" && retreat === arrangement.besiegerRetreat ? ", which the besieger has picked," : "";
  return exits
    .map(({ edge, means }) => `by ${edgeName(edge, role, arrangement)}${picked} ${MEANS[means]}`)
    .join(", or ");
}

function tableText({ site, table, arrangement }: Layout): string {
  const grown = table.depth > site.table.depth || table.width > site.table.width;
  const why = grown ? `: the zones do not fit on ${measured(site.table.width)} by ${measured(site.table.depth)}` : "";
  return `${measured(table.width)} wide and ${measured(table.depth)} long${why}. ${ORIENTATION[arrangement.orientation]}`;
}

function missileText({ arrangement: { restricted } }: Layout, book: SetupBook): string {
  if (!restricted) return "Not restricted.";
  const share = `each side fields one in ${book.missileShare} of its`;
  if (restricted === "pieces") return `Restricted: ${share} guns and mortars, rounded up.`;
  return `Restricted: ${share} bows, rounded up. Musket armies have none.`;
}

/** The layout in words, in the order that players need them. */
export function instructionsFor(layout: Layout, book: SetupBook): Instruction[] {
  const { site, fort, stations, arrangement } = layout;
  const absent = arrangement.garrisonZone ? "" : " The garrison stays inside it.";
  return [
    { title: "Table", text: tableText(layout) },
    {
      title: "Fort",
      text: fort
        ? `${measured(site.fort.width)} by ${measured(site.fort.depth)}, ${measured(fort.top)} from the top end. Fight under the storm rules.`
        : `Off the table, beyond the top end.${absent} Fight a field battle.`,
    },
    ...stations.map((station, at) => ({
      title: `${at + 1}. ${capitalised(roleName(station.role, site.situation))}`,
      text: `Deploys ${whereToDeploy(station, layout, book)}. Retreats ${howToRetreat(station, layout)}.`,
    })),
    { title: arrangement.restricted === "pieces" ? "Pieces" : "Bows", text: missileText(layout, book) },
  ];
}
