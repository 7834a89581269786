import axe from "axe-core";

/** What axe-core objects to, a line for each element. */
export async function violationsOn({ page }) {
  await page.evaluate(`window.axe ?? void (function () { ${axe.source} }).call(window)`);
  // A colour is judged once it has faded in.
  await page.waitForFunction(() =>
    document.getAnimations().every((one) => one.playState !== "running"),
  );
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, any }) => `${id}: ${target} ${any[0]?.message ?? ""}`),
  );
}
