export const WEATHERS = ["clear", "fog", "rain", "heavy-rain", "snow"] as const;
export type Weather = (typeof WEATHERS)[number];
