export interface Source {
  authors: string;
  title: string;
  venue?: string;
  /** Without one, the link looks the title up in the dblp bibliography. */
  url?: string;
}

export const sources = {
  pairingMac: {
    authors: 'Martin, Oswald, Stam and Wójcik',
    title: 'A Leakage Resilient MAC',
    venue: 'IMACC 2015',
  },
  kem: {
    authors: 'Galindo, Großschädl, Liu, Vadnala and Vivek',
    title: 'Implementation of a leakage-resilient ElGamal key encapsulation mechanism',
    venue: 'Journal of Cryptographic Engineering 6(3), 2016',
    url: 'https://doi.org/10.1007/s13389-016-0121-x',
  },
  merkle: {
    authors: 'Eisenbarth, von Maurich and Ye',
    title: 'Faster Hash-based Signatures with Bounded Leakage',
    venue: 'Slides, SAC 2013',
  },
  mac611: {
    authors: 'Duval and Leurent',
    title: 'Lightweight MACs from Universal Hash Functions',
    venue: 'CARDIS 2019',
    url: 'https://inria.hal.science/hal-02424904',
  },
  elimac: {
    authors: 'Dobraunig, Mennink and Neves',
    title: 'EliMAC: Speeding Up LightMAC by Around 20%',
    venue: 'Slides, FSE 2024',
  },
  bds: {
    authors: 'Buchmann, Dahmen and Szydlo',
    title: 'Hash-based Digital Signature Schemes',
    venue: 'In Post-Quantum Cryptography, Springer, 2009',
    url: 'https://doi.org/10.1007/978-3-540-88702-7_3',
  },
  xmss: {
    authors: 'Hülsing, Butin, Gazdag, Rijneveld and Mohaisen',
    title: 'XMSS: eXtended Merkle Signature Scheme',
    venue: 'RFC 8391, 2018',
    url: 'https://www.rfc-editor.org/rfc/rfc8391',
  },
  correlation: {
    authors: 'Brier, Clavier and Olivier',
    title: 'Correlation Power Analysis with a Leakage Model',
    venue: 'CHES 2004',
  },
  tTest: {
    authors: 'Schneider and Moradi',
    title: 'Leakage Assessment Methodology',
    venue: 'CHES 2015',
    url: 'https://eprint.iacr.org/2015/207',
  },
} satisfies Record<string, Source>;
