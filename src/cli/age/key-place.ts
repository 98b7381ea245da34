/** Where an identity says that its key is. */
import { isAbsolute, resolve } from 'node:path';
import { toAddress, variableIn } from '../address.js';
import { badInput } from '../command.js';

/** Throws unless an identity may hold this place. age runs a plugin in another folder. */
export function checkPlace(place: string): void {
  if (!place.startsWith('env:') && !isAbsolute(place)) {
    throw badInput('Expected the identity to hold an absolute path or env:NAME.');
  }
  const { folder } = toAddress(place);
  if (folder !== undefined && !isAbsolute(folder)) {
    throw badInput(`Expected ${place} to hold an absolute path or a PostgreSQL address.`);
  }
}

/** What an identity holds for a key that the user names on the command line. */
export function placeOf(name: string): string {
  const variable = variableIn(name);
  if (variable === undefined && toAddress(name).database) {
    throw badInput(
      'An identity never holds an address, which may have a password in it. Put the address in an environment variable, and name the key as env:NAME.',
    );
  }
  const place = variable === undefined ? resolve(name) : `env:${variable}`;
  checkPlace(place);
  return place;
}
