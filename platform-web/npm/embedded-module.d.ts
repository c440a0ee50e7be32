/** segue.wasm in Base64. tools/embed.js writes the script. */
declare const base64: string;
export default base64;
