import type { Random } from "../../../dice/seeded.ts";
import type { Bot } from "../../../engine/bot.ts";
import type { Field } from "../geometry/field.ts";
import { imagined } from "../geometry/field.ts";
import { fieldOf } from "../geometry/survey.ts";
import type { OnehourAction, OnehourTypes } from "../state.ts";
import { drilledOrder } from "./drill.ts";
import { moveArmy } from "./orders.ts";
import { rashOrder, rashVolleys } from "./rash.ts";
import { staffOrders } from "./staff.ts";
import { veteranDoctrine } from "./veteran.ts";

type Plan = (field: Field, random: Random) => OnehourAction[];

function general(moves: Plan, volleys: Plan): Bot<OnehourTypes> {
  return (view, { books, random }) => {
    const phase = view.state.phase === "movement" ? "movement" : "shooting";
    const orders = (phase === "movement" ? moves : volleys)(imagined(fieldOf(view, books)), random);
    return [...orders, { type: "end", phase } as const].map((action) => ({ action }));
  };
}

const atWill: Plan = () => [{ type: "fire-at-will" }];

export const onehourBots = {
  rash: general((field) => moveArmy(field, rashOrder), rashVolleys),
  drilled: general((field) => [...moveArmy(field, drilledOrder), ...staffOrders(field)], atWill),
  veteran: general(
    (field, random) => [...moveArmy(field, veteranDoctrine(field, random)), ...staffOrders(field)],
    atWill,
  ),
};
