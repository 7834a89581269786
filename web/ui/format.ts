const grouped = new Intl.NumberFormat("en");

export function count(value: number | bigint): string {
  return grouped.format(value);
}

/** As in "1 record" and "30,000 records". */
export function counted(value: number, one: string, many: string = `${one}s`): string {
  return `${count(value)} ${value === 1 ? one : many}`;
}

export function bytes(value: number): string {
  if (value < 1000) return `${value} B`;
  return value < 999_950 ? `${(value / 1e3).toFixed(1)} kB` : `${(value / 1e6).toFixed(1)} MB`;
}
