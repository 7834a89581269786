import { randomBytes } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeLink, encodeLink, maxLinkLength, maxPayloadBytes } from "../../web/links/codec.ts";
// Links that people may hold. Add to these files; never change or remove an entry.
import links from "./links-v1.json";
import secondLinks from "./links-v2.json";

const holding = (text) => ({ main: "main.td", files: [{ name: "main.td", text }] });
const second = (changes) => linkTo(JSON.stringify({ ...holding(""), ...changes }), 2);
const linkTo = (json, version = 1) => `v${version}.${deflateSync(json).toString("base64url")}`;

test.for(links)("a version 1 link opens: $name", async ({ fragment, text }) => {
  expect(await decodeLink(fragment)).toEqual(holding(text));
});

test.for(secondLinks)("a version 2 link opens: $name", async ({ fragment, payload }) => {
  expect(await decodeLink(fragment)).toEqual(payload);
});

test("each bundled example fits in a link of 2,000 characters", async () => {
  const folder = new URL("../../web/examples/", import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".td"));
  expect(names).toContain("with-packs/instruction.td");
  for (const name of names) {
    const fragment = await encodeLink(holding(readFileSync(new URL(name, folder), "utf8")));
    // The rest is room for the site's address and the view.
    expect(fragment.length, name).toBeLessThan(1500);
  }
});

test("any text comes back from its link, which needs no escaping", async () => {
  const codeUnit = fc.integer({ min: 0, max: 0xffff }).map((unit) => String.fromCharCode(unit));
  const roundTrip = fc.asyncProperty(fc.string({ unit: codeUnit }), async (text) => {
    const fragment = await encodeLink(holding(text));
    expect(fragment).toMatch(/^v2\.[\w-]+$/);
    expect(await decodeLink(fragment)).toEqual(holding(text));
  });
  await fc.assert(roundTrip, { seed: 1 });
});

test.for([
  ["no version", "section-2"],
  ["no data", "v1."],
  ["characters outside base64url", "v1.%%%"],
  ["a wrong checksum", links[0].fragment.replace(/.(?=..$)/, (old) => (old === "A" ? "B" : "A"))],
  ["no JSON", linkTo("def A;")],
  ["no object", linkTo("null")],
  ["no text", linkTo('{"text": 7}')],
  ["no main file", second({ main: "other.td" })],
  ["a name outside the root", second({ main: "../a", files: [{ name: "../a", text: "" }] })],
  ["a macro that is no name", second({ macros: ["A=1"] })],
  ["too many include paths", second({ includePaths: Array(101).fill("a") })],
])("a link with %s is called damaged", async ([, fragment]) => {
  await expect(decodeLink(fragment)).rejects.toThrow("damaged");
});

test("a link from a later version says so", async () => {
  await expect(decodeLink("v3.anything")).rejects.toThrow("newer version");
  await expect(decodeLink(second({ lab: "scheduler" }))).rejects.toThrow("newer version");
});

test("a link that inflates too far is refused", async () => {
  const text = " ".repeat(maxPayloadBytes);
  await expect(decodeLink(linkTo(JSON.stringify({ text })))).rejects.toThrow("too large to open");
});

test("no link is made that could not be opened", async () => {
  for (const text of [" ".repeat(maxPayloadBytes), randomBytes(maxLinkLength).toString("base64")]) {
    await expect(encodeLink(holding(text))).rejects.toThrow("Too large for a link");
  }
});
