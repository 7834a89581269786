/** Embind gives a string field the type of all that it accepts; it always returns a string. */
export type Returned<T> = T extends ArrayBuffer | ArrayBufferView
  ? never
  : T extends object
    ? { [Key in keyof T]: Returned<T[Key]> }
    : T;
