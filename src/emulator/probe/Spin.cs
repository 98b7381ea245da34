namespace Cofferdam
{
    using System.Collections.Generic;
    using System.Linq;
    using Antmicro.Renode.Peripherals.CPU;

    /// Spots a loop that waits for a variable, long before the instruction limit would.
    public class Spin
    {
        private const int Patience = 10_000;
        private const uint Peripherals = 0x40000000;

        private Block loop;
        private long turns;
        private ulong[] registers;

        /// Whether the block leads back to itself, only reads memory, and changed no register.
        public bool IsStuck(Block block, List<Access> accesses, CortexM cpu)
        {
            turns = block == loop ? turns + 1 : 0;
            loop = block;
            if (turns == Patience) registers = Read(cpu);
            return turns == Patience + 1
                && accesses.Count > 0
                && accesses.All(access => !access.IsWrite && access.Address < Peripherals)
                && registers.SequenceEqual(Read(cpu));
        }

        private static ulong[] Read(CortexM cpu) =>
            Enumerable.Range(0, 15).Select(number => cpu.GetRegister(number).RawValue).ToArray();
    }
}
