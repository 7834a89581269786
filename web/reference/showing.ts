/** On a phone the panels lie below the list, out of sight. */
export function bringSourceIntoView(): void {
  requestAnimationFrame(() =>
    document.querySelector(".panel.source")?.scrollIntoView({ block: "start" }),
  );
}
