import { createElement } from "react";
import { renderToString } from "react-dom/server";
import { App } from "./app";

export const html: string = renderToString(createElement(App));
