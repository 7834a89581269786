import { select } from "d3-selection";
import { type D3ZoomEvent, ZoomTransform, zoom, zoomTransform } from "d3-zoom";
import type { Point, Size } from "./boxes";
import type { Frame } from "./drawing";

const minScale = 0.02;
const maxScale = 4;
/** Unless asked, the camera goes no further out than where labels can be read. */
const legibleScale = 0.72;
const roomyScale = 1.4;
const moveMs = 200;
/** With the margin of a drawing, this keeps it above the zoom buttons. */
const buttonsHeight = 24;

/** Pans and zooms `world` inside `surface`. It frames each drawing until the user moves it. */
export class Camera {
  private readonly gestures = zoom<HTMLElement, unknown>()
    .scaleExtent([minScale, maxScale])
    .clickDistance(4);
  private frame: Frame = { x: 0, y: 0, width: 1, height: 1 };
  private follows: "legibly" | "wholly" | false = "legibly";
  private glideMs = 0;
  private readonly resizes = new ResizeObserver(() => this.reframe(0, this.view));

  constructor(
    private readonly surface: HTMLElement,
    world: SVGElement,
  ) {
    this.gestures.on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      if (sourceEvent) this.follows = false;
      world.style.transitionDuration = `${sourceEvent ? 0 : this.glideMs}ms`;
      world.style.transform = `translate(${transform.x}px, ${transform.y}px) scale(${transform.k})`;
    });
    select(surface).call(this.gestures).on("dblclick.zoom", null);
    this.resizes.observe(surface);
  }

  dispose(): void {
    this.resizes.disconnect();
  }

  /** Takes a drawing of something else, and frames it. */
  show(frame: Frame, glideMs: number): void {
    this.frame = frame;
    this.follows = "legibly";
    this.reframe(glideMs);
  }

  /** Takes a changed drawing, and holds still while that suits it. */
  keep(frame: Frame, glideMs: number): void {
    this.frame = frame;
    const { k, x, y } = this.view;
    const { width, height } = this.room;
    const [left, top] = [frame.x * k + x, frame.y * k + y];
    const [right, bottom] = [left + frame.width * k, top + frame.height * k];
    const isInside = left > -8 && top > -8 && right < width + 8 && bottom < height + 8;
    if (right < 0 || bottom < 0 || left > width || top > height) this.follows ||= "legibly";
    if (!isInside || k < 0.75 * this.framing().k) this.reframe(glideMs, { x, y });
  }

  /** Whether the user has left the framing to the camera. */
  get isFollowing(): boolean {
    return !!this.follows;
  }

  fit(): void {
    this.follows = "wholly";
    this.reframe(moveMs);
  }

  zoomBy(factor: number): void {
    this.follows = false;
    this.glideMs = moveMs;
    this.gestures.scaleBy(select(this.surface), factor);
  }

  /** Moves the drawing by so many pixels. */
  panBy(right: number, down: number): void {
    const { k, x, y } = this.view;
    this.follows = false;
    this.goTo(new ZoomTransform(k, x + right, y + down), moveMs);
  }

  /** Pans as little as brings a box into view, clear of `coveredWidth` pixels on the right. */
  reveal(centre: Point, size: Size, coveredWidth: number): void {
    const [x, y] = this.view.apply([centre.x, centre.y]);
    const nudge = (at: number, length: number, room: number): number => {
      const gap = Math.min((length * this.view.k) / 2 + 16, room / 2);
      return Math.min(Math.max(at, gap), room - gap) - at;
    };
    const right = nudge(x, size.width, this.room.width - coveredWidth);
    const down = nudge(y, size.height, this.room.height);
    const { k, x: left, y: top } = this.view;
    if (right !== 0 || down !== 0)
      this.goTo(new ZoomTransform(k, left + right, top + down), moveMs);
  }

  private get view(): ZoomTransform {
    return zoomTransform(this.surface);
  }

  private get room(): Size {
    return { width: this.surface.clientWidth, height: this.surface.clientHeight };
  }

  /** Centres the drawing where it fits. Where it does not, the first node is as near `at` as can be. */
  private framing(at: Point = { x: this.room.width / 2, y: this.room.height / 2 }): ZoomTransform {
    const { frame } = this;
    const room = { ...this.room, height: Math.max(this.room.height - buttonsHeight, 1) };
    const whole = Math.min(room.width / frame.width, room.height / frame.height, roomyScale);
    const k = Math.max(whole, this.follows === "wholly" ? Number.MIN_VALUE : legibleScale);
    const offset = (start: number, length: number, space: number, wanted: number): number => {
      const slack = space - length * k;
      if (slack >= 0) return slack / 2 - start * k;
      return Math.min(Math.max(wanted, slack - start * k), -start * k);
    };
    return new ZoomTransform(
      k,
      offset(frame.x, frame.width, room.width, at.x),
      offset(frame.y, frame.height, room.height, at.y),
    );
  }

  private reframe(glideMs: number, at?: Point): void {
    if (this.follows) this.goTo(this.framing(at), glideMs);
  }

  private goTo(view: ZoomTransform, glideMs: number): void {
    this.glideMs = glideMs;
    this.gestures.transform(select(this.surface), view);
  }
}
