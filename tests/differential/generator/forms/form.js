/**
 * One way to write an expression. `gives` is a type or a test of types. `write(writer, type)`
 * returns the text, or nothing where the scope lacks what the form needs.
 */
export const form = (gives, write, weight = 1) => ({
  gives: typeof gives === "string" ? (type) => type === gives : gives,
  write,
  weight,
});

/** `!name(operands…)`, without the operands that are left undefined. */
export const bang = (name, ...operands) =>
  `!${name}(${operands.filter((operand) => operand !== undefined).join(", ")})`;
