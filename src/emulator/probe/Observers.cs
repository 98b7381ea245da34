namespace Cofferdam
{
    using System;
    using System.Collections.Generic;
    using System.Runtime.InteropServices;

    /// Turns the instructions of a single-stepped call into records of four words, and sends them on.
    public abstract class Observer
    {
        public Core Core;
        public Channel Channel;
        /// The records of this call so far.
        public long Count { get; private set; }
        public long Limit;

        private readonly uint[] buffer = new uint[4 << 16];
        private int used;

        /// `runs` is false if an IT block skips the instruction. `target` is its load's or store's address.
        public abstract void Before(Effects instruction, bool runs, uint target);
        public abstract void After(Effects instruction, bool ran);

        public virtual void Begin() => Count = 0;

        public void Flush()
        {
            if (used > 0) Channel.Send(Message.Records, MemoryMarshal.AsBytes(buffer.AsSpan(0, used)));
            used = 0;
        }

        protected void Add(uint address, uint second, uint third, uint fourth)
        {
            if (Count == Limit) return;
            Count++;
            buffer[used++] = address;
            buffer[used++] = second;
            buffer[used++] = third;
            buffer[used++] = fourth;
            if (used == buffer.Length) Flush();
        }
    }

    /// A record for each store and each register written: the instruction, the destination, the new
    /// value and the old. A skipped instruction gives zeros, so that traces stay aligned.
    public class WriteObserver : Observer
    {
        private const uint Memory = 255;
        private readonly uint[] old = new uint[48];

        public override void Before(Effects instruction, bool runs, uint target)
        {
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

    /// A record for each instruction: its address; twice the depth of calls, plus 1 unless it was
    /// skipped; and the two words that its timing may depend on.
    public class TimingObserver : Observer
    {
        /// The stack pointer at each call that has not returned.
        private readonly Stack<uint> calls = new();

        public override void Begin()
        {
            base.Begin();
            calls.Clear();
        }

        public override void Before(Effects instruction, bool runs, uint target)
        {
            var state = 2 * (uint)calls.Count + (runs ? 1u : 0);
            var tested = instruction.Tested;
            // The difference alone, as two values that vary together are always as equal or unequal.
            if (tested.Length > 0 && runs) Add(instruction.Address, state, Core[tested[0]] - (tested.Length > 1 ? Core[tested[1]] : 0), 0);
            else if (instruction.Timed.Length == 0 || !runs) Add(instruction.Address, state, target, 0);
            else Add(instruction.Address, state, Core[instruction.Timed[0]], Core[instruction.Timed[1]]);
        }

        public override void After(Effects instruction, bool ran)
        {
            if (!ran) return;
            if ((instruction.Traits & Traits.Call) != 0) calls.Push(Core[Core.Sp]);
            else if ((instruction.Traits & Traits.Return) != 0)
                while (calls.TryPeek(out var sp) && sp <= Core[Core.Sp]) calls.Pop();
        }
    }
}
