/** segue.wasm in Base64. tools/bundle-package.js writes the script. */
declare const base64: string;
export default base64;
