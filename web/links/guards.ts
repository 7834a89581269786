// Checks for what comes out of a link, which may be anything.

export type Guard<T> = (value: unknown) => value is T;

export const isText = (value: unknown): value is string => typeof value === "string";
export const isFlag = (value: unknown): value is boolean => typeof value === "boolean";
/** A whole number from 0 that fits the engine's 32 bits. */
export const isCount = (value: unknown): value is number =>
  typeof value === "number" && value === value >>> 0;
export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function oneOf<const T>(choices: readonly T[]): Guard<T> {
  return (value): value is T => choices.includes(value as T);
}

export function optional<T>(guard: Guard<T>): Guard<T | undefined> {
  return (value): value is T | undefined => value === undefined || guard(value);
}

export function listOf<T>(guard: Guard<T>): Guard<T[]> {
  return (value): value is T[] => Array.isArray(value) && value.every(guard);
}

/** Keys that are not named may hold anything. */
export function shape<T>(guards: { [Key in keyof T]-?: Guard<T[Key]> }): Guard<T> {
  return (value): value is T =>
    isObject(value) && Object.entries<Guard<unknown>>(guards).every(([key, is]) => is(value[key]));
}
