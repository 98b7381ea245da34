/**
 * Shows the inside of each scheme, for teaching and evaluation. Never use it in production: these
 * calls reveal secrets, replace randomness with fixed values and turn protections off. No other
 * entry point imports this one.
 *
 * @module cofferdam/inspect
 */
export * from './mac/index.js';
export * from './merkle/index.js';
export * from './pairing/index.js';
