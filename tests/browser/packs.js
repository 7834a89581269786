import { readFileSync } from "node:fs";
import { inProject } from "../../scripts/lib/paths.js";

/** The packs that the site was built with, by name. */
export const packs = JSON.parse(readFileSync(inProject("dist/site/packs/index.json"), "utf8"));

export const needPack = (skip, name) =>
  skip(!packs[name], `the site was built without the ${name} pack`);
