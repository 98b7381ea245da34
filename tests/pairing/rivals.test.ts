import { testRivals } from './rivals.js';

testRivals(8);
