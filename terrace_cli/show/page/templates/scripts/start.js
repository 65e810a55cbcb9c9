// Comes last, so that every other script sees the first diagram.

import { start } from "./stepping.js";

start();
