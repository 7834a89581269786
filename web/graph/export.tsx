import font from "@fontsource/geist-mono/files/geist-mono-latin-400-normal.woff2?inline";
import { render } from "preact";
import { ask } from "../engine/answers";
import { shown } from "../engine/runs";
import { download } from "../ui/download";
import { type Size, smallFontSize, textWidth } from "./boxes";
import type { Drawn } from "./drawn";
import { atRest } from "./morph";
import { Shapes } from "./shapes";
import { subject } from "./subject";
import { hiddenNodesNote, pageNote } from "./wording";

const shapeStyles = ["fill", "stroke", "stroke-width", "stroke-dasharray", "stroke-linejoin"];
const textStyles = ["font-family", "font-size", "text-anchor", "dominant-baseline", "paint-order"];
const noteHeight = 20;
const pngScale = 2;
/** The largest canvas that Safari on a phone makes, and the longest side that all browsers do. */
const maxPngPixels = 4096 * 4096;
const maxPngSide = 16_384;

/** The page mixes its colours, and only browsers read what that gives. Painting one gives its hex. */
function hexColours(): (colour: string) => string {
  const pixel = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  return (colour) => {
    if (!pixel || colour === "none") return colour;
    pixel.fillStyle = colour;
    pixel.fillRect(0, 0, 1, 1);
    const [red = 0, green = 0, blue = 0] = pixel.getImageData(0, 0, 1, 1).data;
    return `#${((red << 16) | (green << 8) | blue).toString(16).padStart(6, "0")}`;
  };
}

/** Writes what the page's style sheets say of each shape into its attributes. */
function freezeStyles(svg: SVGElement): void {
  const hex = hexColours();
  const frozen = [...svg.querySelectorAll("rect, path, text, tspan")].flatMap((shape) => {
    const style = getComputedStyle(shape);
    const names = shape.closest("text") ? [...shapeStyles, ...textStyles] : shapeStyles;
    return names.map((name) => ({ shape, name, value: style.getPropertyValue(name) }));
  });
  for (const { shape, name, value } of frozen)
    shape.setAttribute(name, name === "fill" || name === "stroke" ? hex(value) : value);
}

/** The whole drawing as a file that stands alone. It says what it leaves out. */
function svgOf({ picture, drawing }: Drawn): { file: Blob } & Size {
  const notes = [hiddenNodesNote(picture, drawing.asTree), pageNote(picture)];
  const note = notes.filter(Boolean).join("; ");
  const { frame } = drawing;
  const width = Math.ceil(Math.max(frame.width, textWidth(note, smallFontSize) + 40));
  const height = Math.ceil(frame.height) + (note ? noteHeight : 0);
  const [x, y] = [frame.x - (width - frame.width) / 2, frame.y];

  const holder = document.body.appendChild(document.createElement("div"));
  holder.hidden = true;
  render(
    <svg class="drawing" viewBox={`${x} ${y} ${width} ${height}`} width={width} height={height}>
      <title>{drawing.asTree ? "Values as a tree" : "Values as a shared graph"}</title>
      <style>{`@font-face{font-family:"Geist Mono";src:url(${font})}text{white-space:pre}`}</style>
      <rect class="paper" x={x} y={y} width={width} height={height} />
      <Shapes poses={atRest(drawing)} asTree={drawing.asTree} />
      <text class="caption" x={x + width / 2} y={y + height - noteHeight}>
        {note}
      </text>
    </svg>,
    holder,
  );
  const svg = holder.firstElementChild as SVGElement;
  freezeStyles(svg);
  for (const node of svg.querySelectorAll("[data-copy]")) node.removeAttribute("data-copy");
  const text = new XMLSerializer().serializeToString(svg);
  render(null, holder);
  holder.remove();
  return { file: new Blob([text], { type: "image/svg+xml" }), width, height };
}

async function pngOf(drawn: Drawn): Promise<Blob> {
  const { file, width, height } = svgOf(drawn);
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(await file.text())}`;
  await image.decode();
  const scale = Math.min(
    pngScale,
    maxPngSide / Math.max(width, height),
    Math.sqrt(maxPngPixels / (width * height)),
  );
  const canvas = new OffscreenCanvas(Math.floor(width * scale), Math.floor(height * scale));
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

async function dotFile(): Promise<Blob> {
  const [{ dot }, run] = [subject.value, shown.value];
  const text = dot && run && (await ask(run, dot));
  if (!text) throw new Error("the current result does not hold it");
  return new Blob([text], { type: "text/vnd.graphviz" });
}

export async function exportGraph(drawn: Drawn, format: "svg" | "png" | "dot"): Promise<void> {
  const makers = { svg: () => svgOf(drawn).file, png: () => pngOf(drawn), dot: dotFile };
  download(`graph.${format}`, await makers[format]());
}
