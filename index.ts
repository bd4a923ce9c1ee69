/** pi lists an extension under the folder of its entry file, so that file lies here. */
export { default } from "./src/index.ts";
