// A module that the build makes: see scripts/data.ts.
declare module "*?json" {
  const text: string;
  export default text;
}
