import "./outworks.css";
import type { ReactNode } from "react";
import { inches } from "../../../table/measure.ts";
import { placedAt, spaced } from "../../../web/table/strokes.ts";
import type { Field } from "../geometry/field.ts";
import { type Fortress, type Post, turnedTo } from "../geometry/fortress.ts";
import { batteryOf } from "../geometry/shots.ts";
import type { Work } from "../geometry/works.ts";
import { ditchAt, loadOf } from "../options/burdens.ts";
import { battersGates, hasShutDoors } from "../options/doors.ts";
import { fendersOn } from "../options/ladders.ts";
import { isAlight, ledgerOf } from "../options/ledger.ts";
import { armedTowers } from "../options/opening.ts";
import { vacantGuns } from "../options/tasks.ts";

// What the options put on a storm's table, in hundredths of an inch.

const LADDER = "M-150-20h300M-150 20h300M-110-20v40M-55-20v40M0-20v40M55-20v40M110-20v40";
const CANNON = "M0 30V-95M-32-20v60M32-20v60";
const FLAME = "M0 60C-75 50-60-15-30-45C-28-20-15-15-8-12C-18-55 5-85 22-105C25-55 85 20 0 60Z";

function Palisade({ section, felled, scaled }: { section: Work; felled?: boolean; scaled?: boolean }): ReactNode {
  const radius = section.kind === "palisade" ? 20 : 11;
  return (
    <g transform={placedAt(section)} className={felled ? "palisade felled" : "palisade"}>
      <title>{section.name}</title>
      <rect x={-section.width / 2} y={-section.depth / 2} width={section.width} height={section.depth} />
      {spaced(section.width, felled ? 110 : 42).map((x, at) =>
        felled ? <path key={x} d={`M${x} -50l${at % 2 ? 45 : -35} 100`} /> : <circle key={x} cx={x} r={radius} />,
      )}
      {scaled && <path className="ladder" transform="rotate(90)" d={LADDER} />}
    </g>
  );
}

function Faces({ post, ditch, fenders }: { post: Post; ditch: number; fenders: boolean }): ReactNode {
  return post.faces.slice(0, post.kind === "bastion" ? 2 : 1).map((face) => {
    const wall = turnedTo(post, face);
    const [left, front] = [-wall.width / 2, -wall.depth / 2];
    return (
      <g key={face} transform={placedAt(wall)}>
        {ditch > 0 && (
          <rect className="moat" x={left} y={front - inches(ditch)} width={wall.width} height={inches(ditch)} />
        )}
        {fenders &&
          spaced(wall.width, 95).map((x) => (
            <ellipse key={x} className="fender" cx={x} cy={front - 12} rx={38} ry={22} />
          ))}
      </g>
    );
  });
}

/** With no game in hand, as in the editor, everything is drawn as it is listed. */
export function Outworks({ fortress, field }: { fortress: Fortress; field?: Field }): ReactNode {
  const ledger = field && ledgerOf(field);
  return (
    <g className="outworks">
      {fortress.posts.map((post) => (
        <Faces
          key={post.id}
          post={post}
          ditch={field ? ditchAt(field, post) : post.ditch}
          fenders={field ? fendersOn(field, post) !== 0 : post.fenders}
        />
      ))}
      {fortress.palisades.map((section) => (
        <Palisade key={section.id} section={section} scaled={ledger?.scaled.includes(section.id) ?? false} />
      ))}
      {fortress.felled.map((section) => (
        <Palisade key={section.id} section={section} felled />
      ))}
      {[...(ledger?.barricades.entries() ?? [])].map(([at, barricade]) => (
        <path
          key={at}
          className="barricade"
          transform={placedAt(barricade)}
          d={`M${-barricade.width / 2} 0h${barricade.width}`}
        />
      ))}
    </g>
  );
}

function Door({ post, shut }: { post: Post; shut: boolean }): ReactNode {
  const wall = turnedTo(post, post.faces[0] ?? "front");
  const sill = -wall.depth / 2;
  return (
    <path
      className="door"
      transform={placedAt(wall)}
      d={shut ? `M-60 ${sill}h120` : `M-60 ${sill}l15-60M60 ${sill}l-25-55`}
    />
  );
}

/** Loads, doors, fires, batteries and vacant guns, which lie on top of the figures. */
export function OptionTokens({ field }: { field: Field }): ReactNode {
  const { state, fortress } = field;
  const guns = [...armedTowers(field).map((tower) => batteryOf(field, tower)), ...vacantGuns(field)];
  const buildings = battersGates(field) ? fortress.posts.filter(({ inCircuit }) => !inCircuit) : [];
  return (
    <g className="outworks">
      {state.units.map((unit) => {
        const load = !unit.removed && loadOf(field, unit);
        const shape = load === "ladders" ? LADDER : "M-90 0h180";
        const place = `${placedAt(unit)} translate(0 ${-unit.depth / 2 - 45})`;
        return (
          load && (
            <path key={unit.id} className={load === "ladders" ? "ladder" : "barricade"} transform={place} d={shape} />
          )
        );
      })}
      {buildings.map((post) => (
        <Door key={post.id} post={post} shut={hasShutDoors(field, post)} />
      ))}
      {guns.map((gun) => (
        <path key={gun.id} className="cannon" transform={placedAt(gun)} d={CANNON} />
      ))}
      {fortress.posts
        .filter((post) => isAlight(field, post))
        .map(({ id, x, y }) => (
          <path key={id} className="flame" transform={`translate(${x} ${y - 120})`} d={FLAME} />
        ))}
    </g>
  );
}
