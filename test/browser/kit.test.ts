import { join } from "node:path";
import { expect, test } from "vitest";
import { scenarioFrom } from "../../src/catalogue/scenarios.ts";
import { expectUsable, inBrowser, PHONE, screenshot } from "./harness.testing.ts";

const POINTS = 72;
const PAPERS = { A4: [595, 842], Letter: [612, 792] };
const MARGIN = (10 / 25.4) * POINTS;

const part = (page, name) => page.getByRole("region", { name });

/**
 * Prints, and says where things fell on the paper. A PDF keeps the place of each link in plain text, so whatever is
 * to be measured is made a link first. That sees any shrinking to fit, as the page's own layout would not.
 */
async function printed(page, name) {
  await part(page, /^Paper armies, sheet 1$/).waitFor();
  await page.evaluate(() => document.fonts.ready);
  await page.evaluate(() => {
    const link = (node, mark) => {
      if (node.parentNode.localName === "a") return;
      const anchor = document.createElementNS(node.namespaceURI, "a");
      anchor.setAttribute("href", `about:blank?${mark}`);
      node.replaceWith(anchor);
      anchor.append(node);
    };
    for (const [at, piece] of document.querySelectorAll(".fold-up").entries()) {
      for (const half of piece.querySelectorAll(".half-base")) link(half, `base-${at}`);
      link(piece.querySelector(".cut"), `piece-${at}`);
    }
  });
  const path = process.env.SCREENSHOTS && join(process.env.SCREENSHOTS, `${name}.pdf`);
  const pdf = (await page.pdf({ preferCSSPageSize: true, path })).toString("latin1");
  const boxes = [...pdf.matchAll(/\/Rect \[([^\]]+)\][^)]*?\(about:blank\?(\w+)-(\d+)\)/g)].map(
    ([, rect, kind, at]) => {
      const [left, bottom, right, top] = rect.split(" ").map(Number);
      return { kind, at: Number(at), left, bottom, right, top };
    },
  );
  const names = await page.locator(".fold-up").evaluateAll((all) => all.map(({ dataset }) => dataset.unit));
  return {
    names,
    papers: [...pdf.matchAll(/\/MediaBox \[0 0 (\S+) (\S+)\]/g)].map((box) => box.slice(1).map(Number)),
    pieces: boxes.filter(({ kind }) => kind === "piece"),
    /** Front and depth in inches. The pieces lie along the paper's long side. */
    baseOf(unit) {
      const [front, rear] = boxes.filter(({ kind, at }) => kind === "base" && names[at] === unit);
      return [front.top - front.bottom, front.right - front.left + rear.right - rear.left].map((each) => each / POINTS);
    },
  };
}

/** Whatever sticks out of its page or its piece, when laid out as wide as the paper. */
async function strays(page, paper) {
  const screen = page.viewportSize();
  await page.setViewportSize({ width: Math.floor(((PAPERS[paper][0] - 2 * MARGIN) * 96) / POINTS) + 1, height: 900 });
  await page.emulateMedia({ media: "print" });
  const found = await page.evaluate(() => {
    const outside = (node, frame) => {
      const [own, room] = [node, frame].map((each) => each.getBoundingClientRect());
      return Math.max(room.left - own.left, own.right - room.right, room.top - own.top, own.bottom - room.bottom) > 2;
    };
    const within = (frames, inner, frameOf = (each) => each) =>
      [...document.querySelectorAll(frames)].flatMap((frame) =>
        [...frame.querySelectorAll(inner)].filter((node) => outside(node, frameOf(frame))),
      );
    return [
      ...within(".kit-page", "p, table, li, svg"),
      ...within(".kit-section", "table"),
      ...within(".kit-map", ".number"),
      ...within(".fold-up", "use, text", (piece) => piece.querySelector(".cut")),
    ].map((node) => node.outerHTML.slice(0, 120));
  });
  await page.emulateMedia({ media: null });
  await page.setViewportSize(screen);
  return found;
}

async function expectWhole(page, print, paper, pages) {
  const [width, height] = PAPERS[paper];
  expect(print.papers).toEqual(Array(pages).fill([expect.closeTo(width, -0.4), expect.closeTo(height, -0.4)]));
  expect(await page.locator(".kit-page").count(), "a part ran on to another page").toBe(pages);
  expect(print.pieces).toHaveLength(print.names.length);
  for (const { left, bottom, right, top } of print.pieces)
    expect(Math.min(left, bottom, width - right, height - top)).toBeGreaterThan(MARGIN - 2);
  expect(await strays(page, paper)).toEqual([]);
}

/** To within a millimetre, since Chromium gives a link's place in whole units of the drawing. */
const about = (...inches) => inches.map((each) => expect.closeTo(each, 1.1));

inBrowser("a printed kit", (app) => {
  for (const [id, paper, pages, unit, base, tags] of [
    ["falkirk", "A4", 9, "Camerons", [4, 2], []],
    ["falkirk", "Letter", 9, "General Hawley", [1, 1], ["slow"]],
    ["fort-augustus", "Letter", 9, "Left mortar", [2, 2], ["slow"]],
    ["culloden", "A4", 15, "Royals", [3.75, 1], ["slow"]],
  ])
    test(`of ${id} takes ${pages} pages of ${paper}, whole and at true size`, { tags }, async () => {
      const page = await app.open(`/kit/${id}`);
      await page.getByLabel("Paper size").selectOption(paper);
      await screenshot(page, `kit-${id}`);
      const print = await printed(page, `${id}-${paper}`);
      const whole = print.names.map((name) => name.replace(/ \(\d of \d\)$/, ""));
      expect(whole).toEqual(expect.arrayContaining(scenarioFrom(id).units.map(({ name }) => name)));
      expect(print.baseOf(unit)).toEqual(about(...base));
      await expectWhole(page, print, paper, pages);
    });

  test("is measured anew by one control, and prints only the parts chosen, on a phone", {
    tags: ["slow"],
  }, async () => {
    const page = await app.open("/", PHONE);
    await page.getByRole("link", { name: /^Print the kit for Falkirk\s*:/ }).click();
    await page.getByLabel("Measure in").selectOption("centimetres");
    await page.getByLabel("Scale").selectOption("1cm");
    await page.reload();
    await part(page, "The table").getByText("48 cm × 36 cm").waitFor();
    await part(page, "Quick reference")
      .getByRole("row", { name: /^Infantry 6\scm 12\scm/ })
      .waitFor();
    await screenshot(page, "kit-phone", { fullPage: true });
    await expectUsable(page);
    for (const name of ["Table and terrain", "Briefings and rosters", "Unit labels"])
      await page.getByRole("checkbox", { name }).uncheck();
    const print = await printed(page, "falkirk-small");
    expect(print.baseOf("Camerons")).toEqual(about(4 / 2.54, 2 / 2.54));
    await expectWhole(page, print, "A4", 2);
  });

  test("of a game has that game's own forces and house rules", { tags: ["slow"] }, async () => {
    const falkirk = scenarioFrom("falkirk");
    const scenario = { ...falkirk, units: falkirk.units.with(1, { ...falkirk.units[1], name: "<b>Lochiel</b>" }) };
    const house = { onehour: { move: { infantry: 7 }, limit: { highlanders: 11 } } };
    const page = await app.open(`${await app.start({ scenario, house })}/jacobite`);
    await page.getByRole("button", { name: "Menu" }).click();
    await page.getByRole("button", { name: "Print the kit" }).click();
    await part(page, "Quick reference")
      .getByRole("row", { name: /^Infantry 7″/ })
      .waitFor();
    await page.getByRole("row", { name: "<b>Lochiel</b>" }).getByRole("img", { name: "11 boxes" }).waitFor();
  });

  test("is refused for a campaign, whose scenario is not for a side to read", { tags: ["slow"] }, async () => {
    const game = await app.start({ scenario: "forty-five" });
    const page = await app.open(`${game.replace("game", "kit")}/jacobite`);
    expect(await page.getByRole("alert").innerText()).toBe("This game is not a battle on a table.");
  });
});
