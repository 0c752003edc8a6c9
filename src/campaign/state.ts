import { z } from "zod";
import { sideSchema } from "../engine/scenario.ts";
import { FORTRESSES, fightSchema, placeTraitsSchema } from "../fight/fight.ts";
import { partySchema } from "../fight/troops.ts";
import { circumstancesSchema, questionSchema, siegeSchema } from "../siege/siege.ts";
import { WEATHERS } from "../table/weather.ts";
import { spotSchema } from "./map/map.ts";

// Every date here is a day number from base/calendar.ts.

export const STANCES = ["attack", "stand", "avoid"] as const;
export type Stance = (typeof STANCES)[number];

/** What a force does at the end of its march. */
export const INTENTS = ["hold", "besiege", "summon", "storm", "garrison"] as const;
export type Intent = (typeof INTENTS)[number];

const orderSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal(["hold", "besiege", "summon", "storm", "sally"]) }),
  z.object({
    type: z.literal("march"),
    /** The places still ahead. */
    route: z.array(z.string()).min(1),
    forced: z.boolean(),
    intent: z.enum(INTENTS),
  }),
  z.object({ type: z.literal("slight"), daysLeft: z.int().min(1) }),
  z.object({ type: z.literal("embark"), to: z.string() }),
]);

/** "If he comes within 12 miles with more than 10 points, march to Mons." The first that is met is obeyed, once. */
export const provisoSchema = z.strictObject({
  miles: z.int().min(1).max(200),
  with: z.enum(["more", "fewer"]),
  points: z.int().min(0).max(1000),
  /** Left out, it marches against him. */
  to: z.string().max(300).optional(),
  stance: z.enum(STANCES),
});
export type Proviso = z.infer<typeof provisoSchema>;

/** How a seat answers without being asked. Odds are in points: its own to the enemy's to attack, and his to withdraw. */
export const standingSchema = z.strictObject({
  summons: z.enum(["hold", "surrender"]).optional(),
  contact: z.strictObject({ attack: z.number().min(0.1).max(100), withdraw: z.number().min(0.1).max(100) }).optional(),
  captured: z.enum(["garrison", "slight", "leave"]).optional(),
});
export type Standing = z.infer<typeof standingSchema>;

const forceSchema = partySchema.extend({
  id: z.string(),
  side: sideSchema,
  /** While it is at sea, the port that it sailed from. */
  spot: spotSchema,
  /** It is the garrison, within the walls. */
  inside: z.boolean(),
  order: orderSchema,
  stance: z.enum(STANCES),
  /** The place behind it on its last road. Null if it has not marched since it was raised, landed or in garrison. */
  cameFrom: z.string().nullable(),
  /** The general who last commanded it, where its side has generals. */
  answersTo: z.string().optional(),
  provisos: z.array(provisoSchema).optional(),
  /** It has run into an enemy, and can leave only by the way that it came. */
  confronting: z.boolean(),
  movedOn: z.int(),
  /** Days of marching since the last halt. */
  marched: z.int().min(0),
  /** It marched yesterday, or took the halt that is part of a march. */
  underWay: z.boolean(),
  /** What remains of the time lost in passing a garrison, in days. */
  delay: z.number().min(0),
  /** Days on which a sluggish commander has failed to start. */
  dithered: z.int().min(0),
  /** The sluggish commander whose halted camp it was part of. It is as slow as he is, until it has once got away. */
  heldBackBy: z.string().optional(),
  /** The day on which it parted from an army. */
  detachedOn: z.int().optional(),
  /** Other troops have joined it within the walls. */
  reinforced: z.boolean().optional(),
  /** Those of its units that are a town's militia, and go home when the enemy does. */
  militia: z.array(z.string()).optional(),
  /** The last day on which a defeat keeps it from attacking. */
  shakenUntil: z.int().nullable(),
  /** It is marching away under terms, and takes no orders. */
  passage: z
    .object({
      safe: z.boolean(),
      safeUntil: z.int().nullable(),
      leaving: z.string().nullable(),
      /** The region that it must reach, if it has promised to leave its own. */
      bound: z.string().optional(),
    })
    .nullable(),
  /** The day from which it may fight in the field again. */
  paroleEnds: z.int().nullable(),
  voyage: z.object({ to: z.string(), days: z.int(), lands: z.int() }).nullable(),
});
export type Force = z.infer<typeof forceSchema>;

/** Who has a place, and the state that it is in. */
const holdingSchema = z.object({
  holder: sideSchema,
  /** Who has the fortress. It differs from the holder only at a great castle. */
  walls: sideSchema,
  slighted: z.boolean(),
  /** The day on which a breach will be mended. */
  mends: z.int().nullable(),
  /** When a fort or tower was last stormed, and last summoned. */
  stormed: z.int().nullable(),
  summoned: z.int().nullable(),
  /** What its capture added to its captor's tracks. */
  credit: z.int(),
  /** Pieces that have been left here. */
  light: z.int().min(0),
  heavy: z.int().min(0),
  mortars: z.int().min(0).optional(),
});
export type Holding = z.infer<typeof holdingSchema>;
const holdingsSchema = z.record(z.string(), holdingSchema);
export type Holdings = z.infer<typeof holdingsSchema>;

/** What one side has seen or been told of an enemy force. */
const reportSchema = z.object({
  id: z.string(),
  /** Whose report it is. */
  side: sideSchema,
  name: z.string(),
  spot: spotSchema,
  /** The next place on its road, if it was marching. */
  heading: z.string().nullable(),
  inside: z.boolean(),
  /** When it was there, not when the report came in. */
  date: z.int(),
  source: z.enum(["seen", "news"]),
  points: z.int().min(0),
  men: z.int().min(0),
  /** The walls hide its numbers, so the strength is a guess. */
  guessed: z.boolean().optional(),
  /** It was seen to be marching under a safe passage. */
  safe: z.boolean(),
  /** It is on parole. */
  paroled: z.boolean().optional(),
  /** Our own people have since found the spot empty. */
  gone: z.boolean(),
});
export type Report = z.infer<typeof reportSchema>;

/** A report with what its reader must not know: the force that it is really about, which is null for a rumour. */
const filedSchema = z.object({ report: reportSchema, force: z.string().nullable(), near: z.boolean() });

/** A force of one's own side as it was last heard of. */
const friendSchema = z.object({ force: forceSchema, date: z.int() });
export type Friend = z.infer<typeof friendSchema>;

/** A general's map, or so much of it as he passes on. `seen` dates what he knows of each place. */
const knowledgeSchema = z.object({
  places: holdingsSchema,
  seen: z.record(z.string(), z.int()).optional(),
  reports: z.array(filedSchema),
  friends: z.array(friendSchema).optional(),
});
export type Knowledge = z.infer<typeof knowledgeSchema>;

/** What a bot general can understand of a letter. `command` asks a senior for troops of one's own. */
export const instructionSchema = z.strictObject({
  to: z.enum(["join", "march", "hold", "besiege", "decide", "command"]),
  place: z.string().max(300).optional(),
});

const writingSchema = z.object({
  from: z.string(),
  /** A seat, or the name of the force that it gives an order to. */
  to: z.string(),
  text: z.string(),
  date: z.int(),
  /** Where it was written. */
  place: z.string(),
  map: z.boolean(),
  instruction: instructionSchema.optional(),
});

/** A letter in somebody's desk. `on` is when it came, or for his own when it should arrive, if he can tell. */
const paperSchema = writingSchema.extend({
  how: z.enum(["sent", "received", "captured", "spoken"]),
  on: z.int().nullable(),
});
export type Paper = z.infer<typeof paperSchema>;

/** A letter as it really fares. */
const letterSchema = writingSchema.extend({
  id: z.int(),
  fate: z.enum(["riding", "delivered", "taken", "lost"]),
  /** The last place that its courier passed, the places ahead, and the miles that he has ridden since. */
  at: z.string(),
  route: z.array(z.string()),
  miles: z.number(),
  /** What it tells besides its words, until it is read. */
  enclosed: knowledgeSchema.optional(),
  order: z.looseObject({ type: z.string(), force: z.string() }).optional(),
  /** The id of the first of two copies. */
  copyOf: z.int().optional(),
  /** It goes under a drum, or is the umpire's forgery, and so is never taken. */
  safe: z.enum(["drum", "forged"]).optional(),
  heldUntil: z.int().optional(),
  /** Who has taken it. It rides on to him. */
  captor: z.string().optional(),
});
export type Letter = z.infer<typeof letterSchema>;

/** The headquarters of a side, or of one of its generals. */
const staffSchema = knowledgeSchema.extend({
  papers: z.array(paperSchema).optional(),
  standing: standingSchema.optional(),
  /** It is asked nothing before this day, unless there is a fight. `absent` leaves that to the rules too. */
  awayUntil: z.int().optional(),
  absent: z.boolean().optional(),
  /** Ids are counted for each side, so that a gap betrays nothing. */
  issued: z.object({ forces: z.int(), units: z.int(), reports: z.int() }),
  /** Every point that the side has had in the field, first to last. */
  mustered: z.int().min(0),
  /** The years in which it has stormed a besieged place, once for each. */
  storms: z.array(z.int()),
  raised: z.record(z.string(), z.int()),
  /** Why the calendar stops for this side in the morning. */
  stops: z.array(z.string()),
  /** It has given the word to go on. */
  ready: z.boolean(),
  oneDay: z.boolean(),
});
export type Staff = z.infer<typeof staffSchema>;

const linesSchema = z.object({
  place: z.string(),
  traits: placeTraitsSchema.optional(),
  noTruce: z.boolean().optional(),
  kind: z.enum(FORTRESSES),
  besieger: partySchema,
  garrison: partySchema,
  circumstances: circumstancesSchema.optional(),
});

const investmentSchema = z.object({
  besieger: z.string(),
  garrison: z.string(),
  /** The date of day 0. */
  summoned: z.int(),
  siege: siegeSchema(z.unknown()),
  /** Both parties as they last stood in each other's sight. The morning's secret orders do not show in it. */
  lines: linesSchema,
});
export type Investment = z.infer<typeof investmentSchema>;

const lineSchema = z.object({ highlanders: z.int(), trained: z.int(), raw: z.int() });

/** A decision that holds up the day. The first option is taken if nobody answers. */
const decisionSchema = questionSchema.omit({ role: true }).extend({
  kind: z.enum(["contact", "relief", "lines", "summons", "captured", "siege"]),
  side: sideSchema,
  spot: spotSchema,
  /** The asked side's own forces that it concerns. */
  forces: z.array(z.string()),
  /** Both sides as they would stand in a quick battle. */
  odds: z.object({ ours: lineSchema, theirs: lineSchema }).nullable(),
  /** The chance of winning the quick battle that follows from each option and each reply. Null where walls hide it. */
  prospects: z.array(z.object({ option: z.string(), reply: z.string(), chance: z.number().nullable() })).optional(),
});
export type Decision = z.infer<typeof decisionSchema>;

/** Ties an open fight to the live forces, and says what hangs on it. */
const engagementSchema = z.object({
  fight: z.string(),
  about: z.enum(["field", "relief", "siege", "fort"]),
  spot: spotSchema,
  forces: z.array(z.string()),
});
export type Engagement = z.infer<typeof engagementSchema>;

/** The parts of a day. Orders are given in the morning, and the day can pause after any later part. */
const PHASES = ["opening", "morning", "contacts", "battles", "sieges", "evening"] as const;

const eventMemorySchema = z.object({
  /** When it last happened. */
  on: z.int().optional(),
  rolled: z.object({ on: z.int(), score: z.int() }).optional(),
  /** Whether its conditions were met when last looked at, if it happens each time that they come true. */
  met: z.boolean().optional(),
});
export type EventMemory = z.infer<typeof eventMemorySchema>;

export const campaignStateSchema = z.object({
  sides: z.tuple([sideSchema, sideSchema]),
  date: z.int(),
  ends: z.int(),
  phase: z.enum(PHASES),
  weather: z.enum(WEATHERS),
  tracks: z.record(z.string(), z.int()),
  forces: z.array(forceSchema),
  places: holdingsSchema,
  /** The places as the whole country knows them. */
  common: holdingsSchema,
  /** By side, and by the seat of each general. */
  staffs: z.record(sideSchema, staffSchema),
  sieges: z.array(investmentSchema),
  /** Sieges that would go on from the same answers if their side laid them again by the day given. */
  lifted: z
    .array(z.object({ place: z.string(), side: sideSchema, until: z.int(), siege: siegeSchema(z.unknown()) }))
    .optional(),
  /** Regions whose next recruiting has a castle truce to pay for. */
  truces: z.array(z.string()).optional(),
  fights: z.array(fightSchema),
  engagements: z.array(engagementSchema),
  decisions: z.array(decisionSchema),
  /** Today's secret choices at besieged places: who will sortie, and who assault. */
  onsets: z.array(z.object({ place: z.string(), role: z.enum(["besieger", "garrison"]) })),
  /** The force that awaits an answer from each fort that is summoned. */
  summoners: z.record(z.string(), z.string()),
  /** News on the road. */
  couriers: z.array(
    z.object({ arrives: z.int(), force: z.string().nullable(), report: reportSchema, seat: z.string().optional() }),
  ),
  /** Word from a force with no general, on its way to the one whom it answers to. */
  returns: z.array(friendSchema.extend({ arrives: z.int(), seat: z.string(), text: z.string().optional() })).optional(),
  letters: z.array(letterSchema).optional(),
  /** Arrivals still to come, by their place in the scenario's list. `date` is null until the delay is rolled. */
  awaited: z.array(z.object({ arrival: z.int().min(0), promised: z.int(), date: z.int().nullable() })),
  events: z.record(z.string(), eventMemorySchema),
  /** For how long each aim that takes days has been met, by its place in the list. */
  daysRunning: z.record(z.string(), z.int().min(1)),
  /** Points that each side has shipped since Sunday. */
  shipped: z.record(sideSchema, z.int().min(0)),
  capitalsLost: z.array(sideSchema),
  /** Commanders who have been taken. */
  prisoners: z.array(z.string()),
  /** Sieges laid, battles in the field, and fights for or from walls. */
  counts: z.object({ sieges: z.int(), battles: z.int(), assaults: z.int() }),
  result: z.object({ winner: z.string(), reason: z.string() }).nullable(),
});
export type CampaignState = z.infer<typeof campaignStateSchema>;
