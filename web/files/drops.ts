/** Lets files and folders be dropped anywhere on the page, the editor included. */
export function acceptDrops(): void {
  const listen = (
    type: "dragover" | "drop" | "dragleave",
    handle?: (data: DataTransfer) => void,
  ): void =>
    addEventListener(
      type,
      (event) => {
        if (!event.dataTransfer?.types.includes("Files")) return;
        event.preventDefault();
        event.stopPropagation();
        document.body.classList.toggle("dropping", type === "dragover");
        handle?.(event.dataTransfer);
      },
      { capture: true },
    );
  listen("dragover");
  listen("dragleave");
  listen("drop", async ({ items }) => {
    // The items are gone once the event is over.
    const entries = Array.from(items).flatMap((item) => item.webkitGetAsEntry() ?? []);
    await (await import("./views")).openDropped(entries);
  });
}
