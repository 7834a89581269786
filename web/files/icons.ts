export const plusIcon = "M8 3v10M3 8h10";
export const folderIcon =
  "M2 4.5v7A1.5 1.5 0 0 0 3.5 13h9a1.5 1.5 0 0 0 1.5-1.5v-5A1.5 1.5 0 0 0 12.5 5H8L6.5 3h-3A1.5 1.5 0 0 0 2 4.5Z";
export const slidersIcon =
  "M2 5h6m3 0h3M2 11h3m3 0h6M9.5 3.5a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Zm-3 6a1.5 1.5 0 1 0 0 3 1.5 1.5 0 0 0 0-3Z";
export const runIcon = "M5 3.5v9L12.5 8Z";
export const downloadIcon = "M8 2.5V10M5 7l3 3 3-3M3 13h10";
export const renameIcon = "m3 13 .6-2.9L11 2.7 13.3 5l-7.4 7.4Z";
export const removeIcon = "M3 4.5h10M6.5 4.5v-2h3v2M4.5 4.5l.5 9h6l.5-9";
export const revertIcon = "M5.5 3 3 5.5 5.5 8M3 5.5h6.5a3.5 3.5 0 0 1 0 7H6";
