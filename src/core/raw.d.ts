/** Vite imports a file's text where its path ends so. */
declare module '*?raw' {
  const text: string;
  export default text;
}
