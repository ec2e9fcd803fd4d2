/** The files of this build. `cargo xtask web` writes this at the top of the worker. */
declare const BUILD: {
  /** The text of index.html. */
  index: string;
  /** The URLs of the program and its scripts. */
  app: string[];
  /** `game` is empty for a shared file. A game plays without the files that are extra. */
  media: { url: string; game: string; isExtra: boolean }[];
};
