// Alien Signals' own part of a player's page.
import { TUNES, rising, run } from "./sounds.js";

const SECONDS_PER_LINK = 2.5;
const UNMASKING = [988, 784, 622, 494, 784, 988];

TUNES.links = (turns) => [...rising(turns, SECONDS_PER_LINK), ...run(UNMASKING, turns * SECONDS_PER_LINK, 0.08)];
