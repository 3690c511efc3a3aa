import { App } from "./app.js";

new App(false).open();
