import { expect, test } from "vitest";
import { readGazetteer } from "./gazetteer.ts";

const war = { sides: ["french", "allied"] };
const read = (...lines) => readGazetteer(lines.join("\r\n"), war);
const ATH = { name: "Ath", latitude: 50.5, longitude: -3.25, owner: "allied", fortress: "town" };

test.each([
  ["Name,Latitude,Longitude,Owner,Walls", "Ath,50.5,-3.25,allied,town"],
  ["\ufeffTowns of the war;;", "", "PLACE;LAT;LNG;Held by;Fortress", "Ath;50,5;-3,25;The Allies;Walled town", ";;;;"],
  ["Name,Lat,Lon,Owner,Walls\r", "\r", "Ath,50.5,-3.25,Allies,town", "", ""],
  ["Side\tTown\tLat\tLong\tFortification", "Allied\t Ath \t50°30′N\t3° 15' 0\" W\twalled-town"],
  ["| Name | Lat | Lon | Owner | Walls |", "|---|---|---|---|---|", "| Ath | 50.5 N | 3.25 W | Allies | town |"],
])("a gazetteer reads alike however it was saved: %s", (...lines) => {
  expect(read(...lines)).toEqual({ places: [ATH], roads: [], unread: [] });
});

test("roads may follow the places, in kilometres, and an unused column is named", () => {
  const { roads, unread } = read("Name,Lat,Lon,Souls", "Ath,50,3,4000", "", "From,To,km", "Ath,Mons,26");
  expect(roads).toMatchObject([{ from: "Ath", to: "Mons", miles: 16 }]);
  expect(unread).toEqual(["Souls"]);
});

test.each([
  [["Ath,50,3"], /No row of titles/],
  [["Name,Lat,Lon", "Ath,50,5,3,25"], /Row 2: It has more cells/],
  [["Name,Lat,Lon", "Ath,3 E,50 N"], /Row 2: "3 E" is not a latitude/],
  [["Name,Lat,Lon", "Ath,,3"], /Row 2: "" is not a latitude/],
  [["Name,Lat,Lon,Owner", "Ath,50,3,Dutch"], /Row 2: There is no side "Dutch"/],
  [["Name,Lat,Lon", "Ath,50,3", "Ath,51,3"], /Row 3: Ath is listed twice/],
])("what is unclear is refused by its row: %s", (lines, message) => {
  expect(() => read(...lines)).toThrow(message);
});
