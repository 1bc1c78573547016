// The only place that knows which games there are.

import { Page } from "./common/page.js";
import { CitiesTable } from "./lost_cities/table.js";
import { PletrixTable } from "./pletrix/table.js";

const root = document.getElementById("page");
if (root) new Page(root, { "lost-cities": CitiesTable, pletrix: PletrixTable });
