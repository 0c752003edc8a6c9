export { RuleError } from "./base/rule-error.ts";
export type { RuleId, RuleInputs, RuleResult } from "./catalogue/named-rules.ts";
export { type ChamadeGame, listScenarios, loadGame, startGame } from "./library/games.ts";
export { listRules, odds, roll } from "./library/rules.ts";
