/** A file's text, which the build puts into the bin. */
declare module "*?raw" {
  const text: string;
  export default text;
}
