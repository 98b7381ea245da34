import { CofferdamError } from '../runtime/errors.js';
import { readSchemes, type Scheme } from './cmake-lists.js';

interface Target {
  /** The suffix of its back ends' files. */
  backend: string;
  /** The processors that the back ends run on. */
  runsOn: string;
  /** The -mcpu that the export's README suggests. */
  core?: string;
  /** What the library's own sources must be compiled with. */
  flags?: string[];
}

export const targets = {
  m4: {
    backend: 'armv7m',
    runsOn: 'a Cortex-M4, M7 or M33 with DSP instructions',
    core: 'cortex-m4',
  },
  m0plus: { backend: 'armv6m', runsOn: 'a Cortex-M0, M0+ or M23', core: 'cortex-m0plus' },
  'x86-64': {
    backend: 'aesni',
    runsOn: 'an x86 processor with AES-NI',
    flags: ['-maes', '-mssse3'],
  },
} as const satisfies Record<string, Target>;

export const cpus = Object.keys(targets) as (keyof typeof targets)[];
export const curves = ['bls12-381', 'bn254n', 'bn766'] as const;
export const variants = ['fast', 'small', 'tables'] as const;

/** What the user asked for. With no `cpu`, the C is portable. */
export interface Request {
  schemes: string[];
  cpu?: (typeof cpus)[number];
  curve?: (typeof curves)[number];
  variant?: (typeof variants)[number];
  verifyOnly?: boolean;
}

/** A request in the build's terms. */
export interface Selection {
  target?: Target;
  components: string[];
  /** As in the COFFERDAM_BACKENDS property of cmake/components.cmake. */
  backends: string[];
  definitions: string[];
}

export function select(request: Request): Selection {
  checkOptions(request);
  const { cpu, curve = curves[0], variant = 'fast', verifyOnly } = request;
  const schemes = [...readSchemes()].flatMap(([name, scheme]) =>
    request.schemes.includes(name) ? [scheme] : [],
  );
  const target: Target | undefined = cpu && targets[cpu];
  const components = schemes.flatMap(({ components, verifier }) =>
    verifyOnly && verifier.length > 0 ? verifier : components,
  );
  const backends = target ? [target.backend] : [];
  const definitions: string[] = [];
  if (variant !== 'fast') definitions.push(`COFFERDAM_MAC611_${variant.toUpperCase()}`);
  if (variant !== 'fast' && cpu === 'm0plus') backends.push(`${variant}_armv6m`);
  if (variant === 'small' && request.schemes.includes('lms')) backends.push('compress_compact');
  if (schemes.some(({ needsCurve }) => needsCurve)) {
    const name = curve.replace('-', '_');
    components.push(`cofferdam_group_${name}`);
    definitions.push(`COFFERDAM_CURVE=COFFERDAM_${name.toUpperCase()}`);
  }
  return { target, components, backends, definitions };
}

/** The names of the schemes that `has` holds for. */
export function schemesWith(has: (scheme: Scheme) => boolean = () => true): string[] {
  return [...readSchemes()].filter(([, scheme]) => has(scheme)).map(([name]) => name);
}

const needsCurve = (scheme: Scheme): boolean => scheme.needsCurve;
export const hasVerifier = (scheme: Scheme): boolean => scheme.verifier.length > 0;

/** An option that would change nothing is a mistake about what the export will hold. */
function checkOptions({ schemes, cpu, curve, variant, verifyOnly }: Request): void {
  function onlyFor(option: string, names: string[]): void {
    if (names.some((name) => schemes.includes(name))) return;
    throw new CofferdamError('INVALID_ARGUMENT', `${option} applies to ${names.join(', ')} only.`);
  }
  if (curve) onlyFor('--curve', schemesWith(needsCurve));
  if (verifyOnly) onlyFor('--verify-only', schemesWith(hasVerifier));
  if (variant) onlyFor('--variant', variant === 'tables' ? ['mac611'] : ['mac611', 'lms']);
  if (variant === 'tables' && cpu !== 'm0plus') {
    throw new CofferdamError('INVALID_ARGUMENT', '--variant tables needs --cpu m0plus.');
  }
}
