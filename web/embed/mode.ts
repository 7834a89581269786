/** The panel that an embedded page starts with, which may be empty. Null for the whole page. */
export const embedded = new URLSearchParams(location.search).get("embed");
