import type { JSX } from "preact";

const paths = {
  close: "m4 4 8 8m0-8-8 8",
  down: "m4.5 6.5 3.5 3.5 3.5-3.5",
  link: "m6 10 4-4M7 4l1-1a3.5 3.5 0 0 1 5 5l-1 1M9 12l-1 1a3.5 3.5 0 0 1-5-5l1-1",
  moon: "M13.5 9.5A5.8 5.8 0 1 1 6.5 2.5a5 5 0 0 0 7 7Z",
  search: "m10.5 10.5 3 3M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9Z",
  sun: "M8 5.2a2.8 2.8 0 1 0 0 5.6 2.8 2.8 0 0 0 0-5.6ZM8 1v1m0 12v1M1 8h1m12 0h1M3 3l.8.8m8.4 8.4.8.8M3 13l.8-.8m8.4-8.4L13 3",
};

/** One of the common icons by name, or any other by its path on a 16 by 16 grid. */
export function Icon(props: { name: keyof typeof paths } | { path: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={"path" in props ? props.path : paths[props.name]} />
    </svg>
  );
}
