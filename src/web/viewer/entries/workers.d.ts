/** The text of a worker, from scripts/build-viewer.js. */
declare module 'virtual:*' {
  const source: string;
  export default source;
}
