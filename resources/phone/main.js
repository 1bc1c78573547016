import { Page } from "./common/page.js";
import { screens } from "./games.js";

const root = document.getElementById("page");
if (root) new Page(root, screens);
