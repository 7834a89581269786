declare module "virtual:course" {
  const course: { lessons: import("./lesson").Lesson[]; lecture: import("./lesson").Lecture };
  export default course;
}

declare module "virtual:reference" {
  const groups: { title: string; entries: import("./lesson").Entry[] }[];
  export default groups;
}
