import type { Cpu } from '../../src/emulator/model/cores.js';

/** The CMake components behind each name. */
const components = {
  mac611: ['mac611'],
  chaskey: ['chaskey'],
  elimac: ['elimac'],
  lightmac: ['lightmac'],
  'derive-key': ['derive_key'],
  'pairing-mac': ['pairing_mac'],
  kem: ['kem'],
  halves: ['halves'],
  xmss: ['xmss_sha2_signing', 'xmss_shake256_signing'],
  mss: ['mss_signing'],
};

export type Scheme = keyof typeof components;
export const schemes = Object.keys(components) as Scheme[];
export const curves = ['bls12-381', 'bn254n', 'bn766'] as const;
export const variants = ['fast', 'small', 'tables'] as const;

/** What the user asked for. With no `cpu`, the C is portable. */
export interface Request {
  schemes: Scheme[];
  cpu?: Cpu;
  curve?: (typeof curves)[number];
  variant?: (typeof variants)[number];
}

/** Components, without their prefix, that share a choice of back ends. */
export interface Group {
  components: string[];
  backends: string[];
}

/** A request in the build's terms. MAC611's variant must not choose other schemes' back ends. */
export interface Selection {
  groups: Group[];
  definitions: string[];
}

export function select({ schemes, cpu, curve, variant }: Request): Selection {
  const pairs = schemes.some((scheme) => ['pairing-mac', 'kem', 'halves'].includes(scheme));
  if (curve && !pairs) throw new Error('--curve applies to pairing-mac, kem and halves only.');
  if (variant && !schemes.includes('mac611')) throw new Error('--variant applies to mac611 only.');
  if (variant === 'tables' && cpu !== 'm0plus')
    throw new Error('--variant tables needs --cpu m0plus.');

  const own = cpu ? { m4: 'armv7m', m0plus: 'armv6m' }[cpu] : 'portable';
  const mac611 = {
    fast: [own],
    small: [cpu === 'm0plus' ? 'noekeon_armv6m' : own],
    tables: [own, 'tables_armv6m'],
  };
  const groups = [
    {
      components: schemes.includes('mac611') ? components.mac611 : [],
      backends: mac611[variant ?? 'fast'],
    },
    {
      components: schemes.flatMap((scheme) => (scheme === 'mac611' ? [] : components[scheme])),
      backends: [own],
    },
  ];
  const definitions =
    variant && variant !== 'fast' ? [`COFFERDAM_MAC611_${variant.toUpperCase()}`] : [];
  if (pairs) {
    const name = (curve ?? curves[0]).replace('-', '_');
    groups[1].components.push(`group_${name}`);
    definitions.push(`COFFERDAM_CURVE=COFFERDAM_${name.toUpperCase()}`);
  }
  return { groups: groups.filter((group) => group.components.length > 0), definitions };
}
