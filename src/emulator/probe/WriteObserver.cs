namespace Cofferdam
{
    /// A record for each store and each register written: the instruction, the destination, the new
    /// value and the old. A skipped instruction gives zeros, so that traces stay aligned. It needs every
    /// value, so each of its strides is a single instruction.
    public class WriteObserver : Observer
    {
        private const uint Memory = 255;
        private readonly uint[] old = new uint[48];

        public override void Before(Effects instruction, bool runs)
        {
            var target = instruction.Base >= 0 && runs ? Access(instruction, Core.ReadRegisters()) : 0;
            if (!instruction.Sampled) return;
            var mask = runs ? uint.MaxValue >> (32 - 8 * instruction.Width) : 0;
            foreach (var source in instruction.Stored)
            {
                Add(instruction.Address, Memory, Core[source] & mask, Core.Peek(target, instruction.Width) & mask);
                target += 4;
            }
            foreach (var number in instruction.Written) old[number] = Core[number];
        }

        public override void After(Effects instruction, bool ran)
        {
            if (!instruction.Sampled) return;
            foreach (var number in instruction.Written)
                Add(instruction.Address, (uint)number, ran ? Core[number] : 0, ran ? old[number] : 0);
        }
    }
}
