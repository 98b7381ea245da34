import { test } from 'vitest';
import { fuzzKeyFiles } from './key-file-fuzz.js';

test('a million changed key files are refused, or give a key', () => fuzzKeyFiles(1_000_000));
