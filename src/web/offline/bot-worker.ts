import { type Problem, think } from "../../catalogue/bot-turns.ts";

self.onmessage = ({ data }: MessageEvent<Problem>) => self.postMessage(think(data));
