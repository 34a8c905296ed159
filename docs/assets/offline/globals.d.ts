/** A digest of every page. */
declare const RELEASE: string;
/** The paths of this release's files under static/. */
declare const IMMUTABLE: string[];
