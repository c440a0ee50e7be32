/** The text of js/worklet.js. tools/embed.js writes the script. */
declare const source: string;
export default source;
