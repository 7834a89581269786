// A type is its TableGen spelling, such as "list<bits<4>>". Class names start with a capital.

export const listOf = (element) => `list<${element}>`;
export const bitsOf = (width) => `bits<${width}>`;
export const isList = (type) => type.startsWith("list<");
export const isBits = (type) => type.startsWith("bits<");
export const isClass = (type) => /^[A-Z]/.test(type);
export const elementOf = (list) => list.slice("list<".length, -1);
export const widthOf = (bits) => Number(bits.slice("bits<".length, -1));
