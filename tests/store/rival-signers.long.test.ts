import { testRivalSigners } from './rival-signers.js';

testRivalSigners({ rounds: 100, killsInEachRound: 50 });
