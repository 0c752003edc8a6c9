import { battleSchema } from "../../battle/scenario.ts";
import type { Draft, DraftUnit, Structure } from "../../battle/sheet.ts";
import { aSide } from "../../battle/sheet.ts";
import { type Field, formOf, type Hints, type Values } from "../../catalogue/fields.ts";
import type { SystemSheet } from "../../catalogue/sheets.ts";
import { systemNamed } from "../../catalogue/systems.ts";
import { isLine, type Terrain, terrainSchema, widthOf } from "../../table/terrain.ts";
import { type ListedZone, listedZoneSchema, zoneOf } from "../../table/zones.ts";
import type { Thing } from "./things.ts";

/** These are set on the table, by controls of their own, or not at all. */
const ON_THE_TABLE: Hints = { id: null, kind: null, facing: null, colour: null, regiment: null };

export const TABLE_FORM = formOf(battleSchema.shape.table.unwrap(), {
  width: { description: "Table width", step: 6 },
  depth: { description: "Table depth", step: 6 },
});

export function battleForm(draft: Draft, sheet: SystemSheet): Field[] {
  const hints = { format: null, id: null, system: null, title: null, ...sheet.hints?.(draft) };
  const fields = formOf(systemNamed(draft.system).game.scenarioSchema, hints);
  return fields.toSorted((a, b) => Number(a.kind === "text") - Number(b.kind === "text"));
}

export function thingForm(sort: Thing["sort"], values: Values, draft: Draft, sheet: SystemSheet): Field[] {
  const side = aSide(draft, "Side");
  if (sort === "zone") {
    const { facing } = zoneOf({ ...(values as ListedZone), facing: undefined }, draft.table);
    return formOf(listedZoneSchema, {
      side,
      party: "Party, if the side has several",
      facing: { description: "Its units face", fallback: facing, step: 15 },
    });
  }
  if (sort === "terrain") {
    const { kind } = values as Terrain;
    const width = { fallback: widthOf({ kind }), idle: !isLine(kind) };
    return formOf(terrainSchema, { kind: null, width, stone: { description: "Of stone", idle: kind !== "bridge" } });
  }
  if (sort === "structure" && sheet.structures) {
    const { schema, hints } = sheet.structures;
    return formOf(schema, { ...ON_THE_TABLE, width: "Length", ...hints(values as Structure, draft) });
  }
  const zones = draft.deployment.filter((zone) => zone.side === values.side);
  const parties = zones.flatMap(({ party }) => party ?? []);
  return formOf(sheet.unitSchema, {
    ...ON_THE_TABLE,
    side,
    party: { kind: "choice", options: parties, idle: parties.length === 0 },
    fixed: { description: "Stays here while the rest deploy", idle: zones.length === 0 },
    ...sheet.unitHints?.(values as DraftUnit),
  });
}
