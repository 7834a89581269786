// A row is `{name, value, unit, reference?}`; the reference says what the value is set against.

export const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toPrecision(3));

/** How many times `larger` is `smaller`. Each is `[label, amount]`. */
export function ratioRow(name, unit, larger, smaller) {
  const amounts = [larger, smaller].map(([label, amount]) => `${label} ${rounded(amount)} ${unit}`);
  return { name, value: larger[1] / smaller[1], unit: "×", reference: amounts.join(", ") };
}

export function printRow({ name, value, unit, reference = "" }) {
  console.log(
    `${name.padEnd(58)} ${rounded(value).padStart(7)} ${unit.padEnd(3)} ${reference}`.trimEnd(),
  );
}

export const percentile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
