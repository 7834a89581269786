import type { JSX } from "preact";
import { encode } from "uqr";
import { showDialog } from "../app/dialog";
import { caption, mainFile } from "../files/project";
import { capture, filesRead } from "../links/capture";
import type { Shared } from "../links/payload";
import { addressOf, explainFailure } from "../links/send";
import { count } from "../ui/format";

/** All that the largest QR code holds. */
const maxLength = 2953;
/** A denser code is hard to scan from the back of a room. */
const easyLength = 1200;

function thisSlideAlone(whole: Shared): Shared {
  const read = filesRead();
  const { slide: _slide, tabs: _tabs, ...view } = whole.view ?? {};
  const files = whole.files.filter(({ name }) => read.includes(name));
  return { ...whole, slides: undefined, main: mainFile.value, caption: caption.value, files, view };
}

function QrCode({ text }: { text: string }): JSX.Element {
  const { size, data } = encode(text, { ecc: "L", border: 4 });
  const squares = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code">
      <path d={squares.join("")} />
    </svg>
  );
}

export async function showQrCode(): Promise<void> {
  try {
    const whole = await capture(false);
    const full = await addressOf(whole, Number.POSITIVE_INFINITY);
    const address = full.length <= easyLength ? full : await addressOf(thisSlideAlone(whole));
    showDialog("Follow along", () => (
      <div class="dialog-body">
        {address.length > maxLength ? (
          <p>
            This slide's link has {count(address.length)} characters, and a QR code holds{" "}
            {count(maxLength)}.
          </p>
        ) : (
          <>
            <QrCode text={address} />
            <a href={address} target="_blank" rel="noopener">
              {address === full
                ? "It opens the presentation at this slide."
                : "It opens this slide alone."}
            </a>
          </>
        )}
      </div>
    ));
  } catch (error) {
    explainFailure(error);
  }
}
