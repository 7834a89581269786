/** Never rounds up to all, or down to none. */
export function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / (whole || 1));
  if (rounded === 0 && part > 0) return "under 1%";
  return rounded === 100 && part < whole ? "over 99%" : `${rounded}%`;
}
