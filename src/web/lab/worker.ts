import { runStudy, type Study } from "../../study/study.ts";

self.onmessage = ({ data }: MessageEvent<Study>) => self.postMessage(runStudy(data));
