/** The facts about this build, which `cargo xtask web` writes as build.js. */
declare const build: {
  programBytes: number;
  /** The length of each file of art or sound, by its URL. */
  sizes: Record<string, number>;
  /** Each message by its id, for each language's tag. */
  words: Record<string, Record<string, string>>;
};
export default build;
