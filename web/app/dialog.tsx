import "./dialog.css";
import { type ComponentChildren, render } from "preact";
import { Icon } from "../ui/Icon";

/** Shows a modal dialog until it is closed, by the user or by calling `close`. */
export function showDialog(title: string, body: (close: () => void) => ComponentChildren): void {
  const dialog = document.createElement("dialog");
  const close = (): void => dialog.close();
  dialog.className = "dialog";
  dialog.ariaLabel = title;
  dialog.addEventListener("close", () => {
    render(null, dialog);
    dialog.remove();
  });
  // The dialog has no padding, so only a press on its backdrop has it as the target.
  dialog.addEventListener("pointerdown", (event) => event.target === dialog && close());
  render(
    <>
      <header>
        <h2>{title}</h2>
        <button type="button" class="icon-button" aria-label="Close" onClick={close}>
          <Icon name="close" />
        </button>
      </header>
      {body(close)}
    </>,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
