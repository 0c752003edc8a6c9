// What runs on other threads.
export { think } from "../catalogue/bot-turns.ts";
export { runStudy } from "../study/study.ts";
