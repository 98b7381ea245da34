import { command } from '../command.js';
import { print } from '../terminal.js';

export const setup = command({
  summary: 'Install the emulator that the next three commands need',
  usage: 'setup [--force]',
  details: `
Installs Renode from conda-forge into ~/.cache/cofferdam, or the folder that
COFFERDAM_CACHE names, unless you have it already. That takes micromamba, mamba
or conda. It also checks for GNU binutils for ARM. It never runs apt or sudo.

  --force  Installs the tested version even though another Renode is on PATH.
           The commands then use the one in the cache`,
  operands: 0,
  options: { force: { type: 'boolean' } },
  async run(_, { force = false }) {
    const { installRenode, requireBinutil } = await import('../../emulator/tools.js');
    await print(`Renode:   ${installRenode(force).launcher}\n`);
    const [objdump] = (['objdump', 'readelf', 'addr2line'] as const).map(requireBinutil);
    await print(`Binutils: ${objdump}\n`);
  },
});
