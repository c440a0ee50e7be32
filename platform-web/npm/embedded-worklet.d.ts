/** The text of js/worklet.js. tools/bundle-package.js writes the script. */
declare const source: string;
export default source;
