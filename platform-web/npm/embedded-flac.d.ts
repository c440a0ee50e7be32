export { default } from './embedded-module.js';
