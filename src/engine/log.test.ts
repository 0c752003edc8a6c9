import { expect, test } from "vitest";
import { logFor } from "./log.ts";

const entry = (text, to) => ({ deed: { kind: "note" }, events: [{ when: "", text, to, rolls: [] }], patches: [] });
const lastLine = (journal, seat) => logFor(journal, seat, 1).map(({ number, text }) => `${number} ${text}`)[0];

test("lines are numbered for each seat alone, as a journal grows and after a rewind has moved a note up", () => {
  const [march, secret, fight, note] = [entry("march"), entry("secret", ["jacobite"]), entry("fight"), entry("note")];
  expect(lastLine([march, secret], "jacobite")).toBe("2 secret");
  expect(lastLine([march, secret, fight, note], "jacobite")).toBe("4 note");
  expect(lastLine([march, secret, fight, note], "government")).toBe("3 note");
  expect(lastLine([march, note], "jacobite")).toBe("2 note");
  expect(lastLine([march, note, entry("halt")], "government")).toBe("3 halt");
});
